#include "screen/heirs.h"

#include <algorithm>
#include <array>

namespace emaki {
namespace {

bool has_state(const Node& node) {
    using enum NodeKind;
    if (node.kind() == kTransform)
        return !node.settings()[Prop::atl].is_none() || !node.settings()[Prop::function].is_none();
    return node.kind() == kViewport || node.kind() == kVpgrid || node.kind() == kTimer || node.kind() == kInput;
}

bool is_set_up_alike(const Node& one, const Node& other) {
    return std::ranges::all_of(std::array{Prop::atl, Prop::function, Prop::seconds, Prop::default_},
                               [&](Prop prop) { return one.settings()[prop] == other.settings()[prop]; });
}

}  // namespace

std::vector<StatefulNode> stateful_nodes(const NodePtr& root, const std::function<Value(const Node&)>& id_of) {
    std::vector<StatefulNode> found;
    for (std::vector<NodePtr> waiting{root}; !waiting.empty();) {
        const NodePtr node = std::move(waiting.back());
        waiting.pop_back();
        waiting.insert(waiting.end(), node->children().rbegin(), node->children().rend());
        if (has_state(*node)) found.push_back({node, id_of(*node)});
    }
    return found;
}

void hand_on_state(std::vector<StatefulNode> olds, std::vector<StatefulNode> heirs) {
    for (const bool alike : {true, false}) {
        std::erase_if(heirs, [&](const StatefulNode& heir) {
            const auto old = std::ranges::find_if(olds, [&](const StatefulNode& other) {
                return other.node->kind() == heir.node->kind() && other.id == heir.id &&
                       (!alike || is_set_up_alike(*other.node, *heir.node));
            });
            if (old == olds.end()) return false;
            heir.node->inherit_state(*old->node);
            olds.erase(old);
            return true;
        });
    }
}

}  // namespace emaki
