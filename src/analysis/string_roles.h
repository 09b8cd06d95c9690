#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace emaki {

/// What a function makes of a string that it is given.
enum class StringRole : std::uint8_t {
    label,
    screen,
    menu,
    image,
    picture,
    sound,
    channel_and_sound,
    video,
    file,
    preference,
    probe
};

/// Of a function such as "renpy.jump".
std::optional<StringRole> string_role(std::string_view function);

/// Code that names one of these may make a variable of any string in it.
bool binds_by_name(std::string_view name);

}  // namespace emaki
