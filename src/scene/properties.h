#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/value.h"

namespace emaki {

enum class Prop : std::uint16_t {
#define PROPERTY(name, type, groups, meaning) name,
#define SHORTHAND(name, groups, parts)
#include "scene/property_table.inc"
#undef PROPERTY
#undef SHORTHAND
    kCount,
};

inline constexpr std::size_t kPropCount = static_cast<std::size_t>(Prop::kCount);

/// The property `steps` further down the table: the y twin of an x property, or the next side of a box.
constexpr Prop operator+(Prop first, int steps) { return static_cast<Prop>(static_cast<int>(first) + steps); }

enum class PropType : std::uint8_t { kPosition, kNumber, kFlag, kColor, kString, kDisplayable, kAny, kObject };

/// A set of the groups below. A statement takes the properties of some groups.
using PropGroups = std::uint32_t;

namespace prop_group {
enum : PropGroups {
    kPlacement = 1U << 0,
    kText = 1U << 1,
    kWindow = 1U << 2,
    kFocus = 1U << 3,
    kBar = 1U << 4,
    kBox = 1U << 5,
    kGrid = 1U << 6,
    kSide = 1U << 7,
    kTransform = 1U << 8,
    kCommon = 1U << 9,
    kButton = 1U << 10,
    kPictures = 1U << 11,
    kImagemap = 1U << 12,
    kTextKeys = 1U << 13,
    kNull = 1U << 14,
    kKey = 1U << 15,
    kTimer = 1U << 16,
    kOn = 1U << 17,
    kDismiss = 1U << 18,
    kMouseArea = 1U << 19,
    kBarKeys = 1U << 20,
    kInput = 1U << 21,
    kGridKeys = 1U << 22,
    kViewport = 1U << 23,
    kNearRect = 1U << 24,
    kDrag = 1U << 25,
    kDragGroup = 1U << 26,
    kTransformKeys = 1U << 27,
    kScreen = 1U << 28,
    kInternal = 1U << 29,
    kWithoutEffect = 1U << 30,  ///< A mark, not a group.
    kStyle = kPlacement | kText | kWindow | kFocus | kBar | kBox | kGrid | kSide,
};
}  // namespace prop_group

enum class WidgetState : std::uint8_t {
    kIdle,
    kHover,
    kInsensitive,
    kSelectedIdle,
    kSelectedHover,
    kSelectedInsensitive,
};

inline constexpr int kWidgetStateCount = 6;

WidgetState widget_state(bool sensitive, bool hovered, bool selected);
/// Such as "selected_hover".
std::string_view state_name(WidgetState state);

/// The states that a prefix such as `hover_` stands for. Of two that hold a state, the higher rank wins.
struct StatePrefix {
    std::uint8_t states = 0b111111;
    std::uint8_t rank = 0;

    bool operator==(const StatePrefix&) const = default;
    [[nodiscard]] bool holds(WidgetState state) const { return ((states >> static_cast<int>(state)) & 1) != 0; }
};

/// A row of the table.
struct PropertyInfo {
    struct Part {
        Prop prop;
        int index = -1;  ///< Which item of a tuple it takes, or -1 for the whole value.
        Value constant;
    };

    std::string_view name;
    PropType type = PropType::kAny;
    PropGroups groups = 0;
    std::string_view meaning;  ///< For a shorthand, its parts.
    std::vector<Part> parts;
    bool shorthand = false;
};

/// A name as an author wrote it, looked up.
struct PropertyKey {
    const PropertyInfo* info = nullptr;
    StatePrefix prefix;
    /// As in Ren'Py, `xpos` wins over an `xalign` beside it, whichever is written first. Not so in a transform.
    bool yields = false;

    [[nodiscard]] bool is(Prop prop) const { return info->parts.front().prop == prop; }
};

/// Properties in the order of `Prop`, then shorthands.
const std::vector<PropertyInfo>& property_table();
inline const PropertyInfo& property_info(Prop prop) { return property_table()[static_cast<std::size_t>(prop)]; }

std::optional<PropertyKey> find_property(std::string_view name, PropGroups groups);
/// Throws GameError with the nearest known name. `owner` is what would take it, such as "a style".
PropertyKey require_property(std::string_view name, PropGroups groups, std::string_view owner);
/// The words of that error.
std::string describe_unknown_property(std::string_view name, PropGroups groups, std::string_view owner);

}  // namespace emaki
