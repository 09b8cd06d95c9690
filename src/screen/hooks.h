#pragma once

#include <optional>

#include "embed/object.h"
#include "scene/hook.h"

namespace emaki {

/// Compiling and running screens. A `word` is a screen statement that the game has registered.
struct ScreenHooks {
    /// Whether the names stand for things that never change.
    Hook<bool(const Object& names)> are_pure;
    Hook<bool(const Object& text)> is_translatable;
    Hook<bool(const Object& name)> is_variable_name;
    Hook<bool(std::string_view source)> calls_ui;
    /// The screen that the statement uses, unless it makes a displayable.
    Hook<std::optional<std::string>(std::string_view word)> sl_screen;
    /// Throws if the statement has no such property.
    Hook<void(std::string_view word, std::string_view property)> check_sl_property;
    Hook<Object(const Object& text, const Object& scope)> screen_text;
    Hook<Object(const Object& image, const Object& scope)> screen_image;

    // A screen's compiled code calls these, by their ScreenCall.
    Hook<Object(const Object& atl_number, const Object& scope, const Object& variable_names)> inline_transform;
    Hook<Object(const Object& id)> widget_named;
    Hook<Object(const Object& word)> sl_style;
    Hook<Object(const Object& word)> sl_maker;
    Hook<Object()> take_ui;

    EMAKI_HOOKS("screens", are_pure, is_translatable, is_variable_name, calls_ui, sl_screen, check_sl_property,
                screen_text, screen_image, inline_transform, widget_named, sl_style, sl_maker, take_ui)
};

}  // namespace emaki
