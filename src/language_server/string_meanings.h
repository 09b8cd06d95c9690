#pragma once

#include <cstdint>
#include <string_view>

#include "scene/properties.h"

namespace emaki::lsp {

/// What a string stands for, where it is written.
enum class Meaning : std::uint8_t {
    unknown,
    text,
    label,
    screen,
    menu,  ///< A screen or a label.
    shown_image,
    displayable,
    tag,
    sound,
    file,
    font,
    style,
    style_prefix,
    variable,
    screen_variable,
    code,
    new_image,
    new_screen,
    new_style,
    layer,
    channel,
    plain,  ///< It names nothing of the game's.
};

struct StringUse {
    Meaning meaning = Meaning::unknown;
    bool must_exist = false;
};

/// Of the positional argument `index` of a function such as "renpy.jump", or else of its `keyword`.
StringUse argument_use(std::string_view function, int index, std::string_view keyword);
/// Of the value of a property of a screen or a style, which may have any prefix.
StringUse property_use(std::string_view name, const PropertyInfo* info);

}  // namespace emaki::lsp
