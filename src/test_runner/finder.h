#pragma once

#include "script/testcase_tree.h"
#include "test_runner/hooks.h"

namespace emaki {

/// Finds what a test's selectors name, in the last frame. The stage must list its text.
class ScreenFinder {
public:
    explicit ScreenFinder(const TestServices& engine) : engine_(engine) {}

    [[nodiscard]] bool shows(const TestSelector& selector) const;
    /// On the canvas. Empty while it is not there or, if it must be `reachable`, while a modal screen covers it.
    [[nodiscard]] std::optional<Vec2> point_of(const TestTarget& target, bool reachable) const;
    /// `preferred`, unless a click there would use a button.
    [[nodiscard]] Vec2 neutral_point(Vec2 preferred) const;
    /// Why a text could not be clicked, to end a message with.
    [[nodiscard]] std::string hint(const TestSelector& selector) const;

private:
    struct Spot {
        Rect box;
        Vec2 point;  ///< Where a click reaches it.
    };

    [[nodiscard]] std::string text_of(const TestSelector& selector) const;
    [[nodiscard]] std::optional<Spot> find_text(const TestSelector& selector, bool reachable) const;
    /// The widget that has the id, or the screen. Null if it is not showing.
    [[nodiscard]] NodePtr find_node(const TestSelector& selector) const;
    [[nodiscard]] std::optional<Spot> spot_of(const Node& node) const;
    [[nodiscard]] bool is_on_button(Vec2 point) const;
    [[nodiscard]] bool line_holds(std::string_view folded) const;
    [[nodiscard]] Rect canvas() const;

    const TestServices& engine_;
};

}  // namespace emaki
