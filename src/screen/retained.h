#pragma once

#include <memory>
#include <variant>

#include "base/prefetch.h"
#include "embed/object.h"
#include "scene/slot.h"

// What a shown screen keeps of each statement from one run to the next. It has the shape of the plan.
namespace emaki {

struct RetainedItem;
/// One entry for each item of a plan's block that is not a property.
using RetainedBlock = std::vector<RetainedItem>;

/// The nodes that only some widgets have.
struct RetainedExtras {
    NodePtr parts[5];
    std::vector<Slot> transforms;
};

struct RetainedWidget {
    NodePtr node;
    NodePtr outer;  ///< What the parent holds: `node`, or the last transform around it. Null for `add None`.
    Slot image;
    RetainedBlock children;
    std::unique_ptr<RetainedExtras> extras;
    const std::string* prefix = nullptr;
    std::uint64_t run = 0;        ///< The last that reached it; 0 until it is built.
    std::size_t first_value = 0;  ///< Of its own, in that run's list.
};

/// The branch of an `if`, the screen of a `use`, or a transcluded block.
struct RetainedChoice {
    const void* chosen = nullptr;
    RetainedBlock block;
};

/// The turns of a `for`, or the branches of a `showif`.
struct RetainedList {
    std::vector<RetainedBlock> blocks;
    std::vector<Object> keys;
    std::vector<std::vector<NodePtr>> switches;

    /// A long loop would wait for memory in each turn. This fetches a later turn, then its node, then its settings.
    void fetch_ahead(std::size_t turn) const;
};

struct RetainedItem {
    std::variant<std::monostate, RetainedWidget, RetainedChoice, RetainedList> state;

    template <class State>
    State& as() {
        if (auto* held = std::get_if<State>(&state)) return *held;
        return state.emplace<State>();
    }
};

inline void RetainedList::fetch_ahead(std::size_t turn) const {
    constexpr std::size_t kLead = 6;
    if (turn + 3 * kLead >= blocks.size()) return;
    const auto first_node = [&](std::size_t later) -> const Node* {
        const RetainedBlock& block = blocks[turn + later];
        const auto* widget = block.empty() ? nullptr : std::get_if<RetainedWidget>(&block.front().state);
        return widget != nullptr ? widget->node.get() : nullptr;
    };
    prefetch(blocks[turn + 3 * kLead].data(), sizeof(RetainedItem));
    prefetch(first_node(2 * kLead), sizeof(Node) + sizeof(Value));
    if (const Node* node = first_node(kLead)) prefetch(node->settings().entries().data(), 2 * sizeof(Setting));
}

}  // namespace emaki
