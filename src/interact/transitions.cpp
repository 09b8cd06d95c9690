#include "interact/transitions.h"

#include "scene/nodes/layer_node.h"
#include "scene/stage.h"

namespace emaki {
namespace {

using Entries = std::vector<LayerNode::Entry>;

LayerPtr make_group(Stage& stage, Entries entries = {}) {
    return std::make_shared<LayerNode>(stage, "", std::move(entries));
}

/// The transition around it is what stands in the layer's box.
Entries alone(LayerNode::Entry entry) {
    entry.box.reset();
    return {std::move(entry)};
}

Entries layer_of(const Node* scene, std::string_view layer) {
    if (scene == nullptr) return {};
    const auto& group = static_cast<const LayerNode&>(*scene);
    if (const LayerNode::Entry* entry = group.find(layer)) return alone(*entry);
    const LayerNode::Entry* whole = group.find("");
    return layer_of(whole != nullptr ? whole->node.get() : nullptr, layer);
}

}  // namespace

void Transitions::begin(Stage& stage, const StringMap<Value>& by_layer, const NodePtr& old_scene,
                        const NodePtr& scene) {
    if (!root_) {
        root_ = make_group(stage);
        whole_ = make_group(stage);
    }
    for (const auto& [layer, transition] : by_layer) {
        Running running{transition, make_group(stage, layer_of(scene.get(), layer))};
        const NodePtr old = make_group(stage, layer_of(old_scene.get(), layer));
        const Value begun = stage.hooks.transforms.start_transition(transition, old, NodePtr(running.target));
        running.slot.update(stage, begun[0]);
        running.end = stage.clock.now() + begun[1].number();
        running_[layer] = std::move(running);
    }
}

bool Transitions::expire(double now) {
    return std::erase_if(running_, [now](const auto& entry) { return now >= entry.second.end; }) > 0;
}

Node& Transitions::around(const NodePtr& scene) {
    if (running_.empty()) return *scene;
    follow(*scene, *root_);
    return *root_;
}

void Transitions::follow(const Node& group, LayerNode& copy) {
    Entries entries = static_cast<const LayerNode&>(group).entries();
    for (LayerNode::Entry& entry : entries) {
        if (entry.tag.empty()) {
            follow(*entry.node, *whole_);
            entry.node = whole_;
        }
        const auto found = running_.find(entry.tag);
        if (found == running_.end() || !found->second.slot) continue;
        found->second.target->set_entries(alone(entry));
        entry.node = found->second.slot.node();
    }
    copy.set_entries(std::move(entries));
}

double Transitions::next_end() const {
    double end = kNever;
    for (const auto& entry : running_) end = std::min(end, entry.second.end);
    return end;
}

double Transitions::end_of(std::string_view layer) const {
    const auto found = running_.find(layer);
    return found != running_.end() ? found->second.end : kNever;
}

Value Transitions::find(std::string_view layer) const {
    const auto found = running_.find(layer);
    return found != running_.end() ? found->second.transition : Value();
}

}  // namespace emaki
