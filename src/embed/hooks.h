#pragma once

#include <vector>

#include "embed/lazy_object.h"
#include "scene/hook.h"

namespace emaki {

struct InterpreterHooks {
    /// The variables of a named store, which is made if need be.
    Hook<Object(std::string_view store)> code_variables;
    /// The same source in Python 3's syntax.
    Hook<std::string(std::string_view source)> from_python_2;

    EMAKI_HOOKS("interpreter", code_variables, from_python_2)
};

/// What the Bridge converts.
struct ValueHooks {
    LazyObject absolute;
    LazyObject position;
    LazyObject Color;
    LazyObject Picture;
    LazyObject Displayable;
    LazyObject Handle;
    LazyObject Style;
    /// A dict of the game's own warpers, by name.
    LazyObject custom_warpers;
    Hook<Object(const Object& picture)> picture_displayable;
    /// Warns at the line of script that is running.
    Hook<void(std::string_view message, std::string_view code)> warn_at_line;

    EMAKI_HOOKS("values", absolute, position, Color, Picture, Displayable, Handle, Style, custom_warpers,
                picture_displayable, warn_at_line)
};

struct InterpolationHooks {
    LazyObject Verbatim;
    /// Reads a field that is no Python expression, as Ren'Py 7 did.
    Hook<Object(std::string_view source, const Object& scope)> read_old_field;

    EMAKI_HOOKS("interpolation", Verbatim, read_old_field)
};

/// Which objects roll back.
struct TrackingHooks {
    /// A StoreRecorder::Tracking. It is asked once about each type.
    Hook<int(const Object& type)> tracking_of;
    /// What an object holds that never changes, such as the cells of a function.
    Hook<std::vector<Object>(const Object& holder)> held_by;

    EMAKI_HOOKS("tracking", tracking_of, held_by)
};

/// The classes that C++ errors become.
struct ErrorHooks {
    LazyObject GameError;
    LazyObject ScriptError;

    EMAKI_HOOKS("errors", GameError, ScriptError)
};

/// What plain values, such as a snapshot, need to put objects and variables back.
struct ObjectHooks {
    /// `known` is the last result for that object, or None.
    Hook<Object(const Object& owner, const Object& known)> read_state;
    Hook<void(const Object& owner, const Object& state)> write_state;
    /// The store that has a variable such as "shop.sold", and its name there.
    Hook<std::tuple<Object, Object>(const Object& dotted_name)> locate_variable;

    EMAKI_HOOKS("objects", read_state, write_state, locate_variable)
};

// These belong to the process, as Python does, since their callers have no constructor that could take them.
const ErrorHooks& error_hooks();
const ObjectHooks& object_hooks();

}  // namespace emaki
