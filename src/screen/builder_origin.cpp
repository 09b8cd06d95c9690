// Finds a node's statement when the inspector asks, so that nodes need not carry their places.
#include <algorithm>

#include "screen/builder.h"

namespace emaki {
namespace {

const PlanItem* origin_in(const PlanBlock& block, const RetainedBlock& kept, const Node& node);

bool owns_node(const RetainedWidget& widget, const Node& node) {
    const auto is_it = [&](const NodePtr& made) { return made.get() == &node; };
    return is_it(widget.node) || is_it(widget.outer) || is_it(widget.image.node()) ||
           (widget.extras && std::ranges::any_of(widget.extras->parts, is_it));
}

const PlanItem* origin_in_choice(const RetainedItem& kept, const Node& node) {
    const auto* choice = std::get_if<RetainedChoice>(&kept.state);
    return choice != nullptr ? origin_in(*static_cast<const PlanBlock*>(choice->chosen), choice->block, node) : nullptr;
}

const PlanItem* origin_at(const PlanItem& item, const RetainedItem& kept, const Node& node) {
    if (const auto* widget = std::get_if<RetainedWidget>(&kept.state)) {
        return owns_node(*widget, node) ? &item
                                        : origin_in(std::get<PlanWidget>(item.node).items, widget->children, node);
    }
    const auto* list = std::get_if<RetainedList>(&kept.state);
    if (list == nullptr) return origin_in_choice(kept, node);
    const auto* loop = std::get_if<PlanFor>(&item.node);
    for (std::size_t turn = 0; turn < list->blocks.size(); ++turn) {
        const PlanBlock& body = loop != nullptr ? loop->body : std::get<PlanIf>(item.node).branches[turn];
        if (const PlanItem* found = origin_in(body, list->blocks[turn], node)) return found;
    }
    return nullptr;
}

const PlanItem* origin_in(const PlanBlock& block, const RetainedBlock& kept, const Node& node) {
    std::size_t slot = 0;
    for (const PlanItem& item : block) {
        if (std::holds_alternative<PlanProperty>(item.node)) continue;
        if (slot == kept.size()) break;
        if (const PlanItem* found = origin_at(item, kept[slot++], node)) return found;
    }
    return nullptr;
}

}  // namespace

const PlanItem* ScreenBuilder::origin(const ScreenPlan& plan, const Node& node) const {
    for (const NamedUse& use : named_uses_) {
        if (const PlanItem* found = origin_in_choice(*use.second, node)) return found;
    }
    return origin_in(plan.items, retained_, node);
}

}  // namespace emaki
