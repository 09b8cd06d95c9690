#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "scene/value.h"

namespace emaki {

/// One thing that the player did. Keys and modifiers have SDL's numbers, which are pygame's too.
struct InputEvent {
    enum class Type : std::uint8_t {
        kMouseMove,
        kMouseDown,
        kMouseUp,
        kKeyDown,
        kKeyUp,
        kText,     ///< Characters were typed.
        kEditing,  ///< An input method's unfinished text changed.
        kNamed,    ///< A controller's button, or `renpy.queue_event`.
    };

    Type type = Type::kMouseMove;
    Vec2 mouse;      ///< On the canvas, for every type.
    int button = 0;  ///< 1 left, 2 middle, 3 right, 4 and 5 the wheel.
    std::int32_t key = 0;
    std::uint16_t modifiers = 0;
    bool repeat = false;
    std::string text;                ///< For a key, the character that it types, if any.
    std::vector<std::string> names;  ///< For kNamed: the names in the keymap that it stands for.
    bool only_ends_drag = false;     ///< For the end of a long press, which is no click.

    [[nodiscard]] bool from_mouse() const { return type <= Type::kMouseUp; }
};

/// Its fields in order, as Python holds them.
Value describe_event(const InputEvent& event);
InputEvent read_event(const Value& fields);

}  // namespace emaki
