#pragma once

#include "scene/slot.h"

namespace emaki {

/// The nodes of an `at` list around a picture or a layer. A copy shares them.
class Wrapping {
public:
    Wrapping() = default;
    /// `inherited` is the `legacy` of the list that this one replaces.
    Wrapping(Stage& stage, const Value& child, std::span<const Value> at_list, const Value& inherited);

    /// The outermost. Null if nothing was wrapped.
    [[nodiscard]] NodePtr node() const { return slots_.empty() ? nullptr : slots_.back().node(); }
    /// Goes on exactly where `old`, which has the same list, stands.
    void take_over(const Wrapping& old) const;
    void begin_at(double time) const;
    /// The (name, value) pairs of each transform as it stands, outermost first. Plain data, which can be saved.
    [[nodiscard]] Value legacy() const;
    [[nodiscard]] bool show_cancels_hide() const;

private:
    std::vector<Slot> slots_;  // The child, then each transform around it.
};

}  // namespace emaki
