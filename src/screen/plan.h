#pragma once

#include <optional>
#include <variant>

#include "embed/interpreter.h"
#include "scene/widgets.h"
#include "script/screen_tree.h"

// A compiled screen is a Python function, which appends the values of its dynamic expressions to one flat list, and a
// plan: the screen's statements, with all that is constant resolved. Walking the plan reads the list in order.
namespace emaki {

/// Which of a statement's nodes a property is for.
enum class WidgetPart : std::uint8_t {
    kMain,
    kInner,  ///< A button's caption, the picture of an `image` with children, or a screen's sheet.
    kSide,
    kScrollbar,
    kVScrollbar,
};

inline constexpr int kWidgetPartCount = 5;

struct RoutedProperty {
    PropertyKey key;
    WidgetPart part = WidgetPart::kMain;
};

/// Throws GameError, with the nearest name, if the statement has no such property.
RoutedProperty route_property(const WidgetType& type, std::string_view name);

struct PlanItem;
using PlanBlock = std::vector<PlanItem>;

/// Reads one value, unless it is constant.
struct PlanProperty {
    RoutedProperty route;
    bool is_constant = false;
    Value constant;
    bool steers = false;  ///< It says how to build the node, and is not handed to it: `at`, `style`, `id` and the like.
    bool stands_alone = false;  ///< It is a number that no other property of its widget touches.
};

struct PlanWidget {
    const WidgetType* type = nullptr;
    PlanBlock items;
    bool has_children = false;
    bool fixed_properties = true;  ///< None of its own properties is dynamic or conditional.
    /// How many values it reads with all that is inside it. Empty if that may vary, or if each run must visit it.
    std::optional<std::size_t> value_count;
};

/// Reads the number of the branch taken, or -1. A `showif` reads each branch's condition, then that branch.
struct PlanIf {
    std::vector<PlanBlock> branches;
    bool showif = false;
};

/// Reads a key and then the body for each turn, and `...` at the end.
struct PlanFor {
    PlanBlock body;
    bool keyed = false;
};

/// Stands for the number of a `use` statement that has an id, by which it is known instead.
inline constexpr int kNamedUse = -1;

/// Reads the number of the screen used, then that screen's values.
struct PlanUse {
    PlanBlock block;
    bool has_block = false;
    bool has_prefix = false;  ///< Its style prefix comes first.
    bool has_id = false;      ///< Its id comes next.
};

struct PlanTransclude {};
/// `break` or `continue`.
struct PlanLeave {};

struct PlanItem {
    Place place;
    std::variant<PlanProperty, PlanWidget, PlanIf, PlanFor, PlanUse, PlanTransclude, PlanLeave> node;
};

struct ScreenPlan {
    PlanBlock items;
    std::vector<Value> pictures;  ///< The constant displayables, for prediction.
    std::vector<std::string> used_screens;
    std::vector<std::shared_ptr<const ScreenItem>> rewritten;  ///< Stock statements that stand for others.
    /// The function's body. It has a gap at each `use` with a block, for that block's own function to start.
    std::vector<GeneratedCode> pieces;
    std::vector<GeneratedCode::Line> gaps;  ///< `shift` holds the indent.
};

}  // namespace emaki
