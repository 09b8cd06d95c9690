#pragma once

#include <vector>

#include "base/diagnostic.h"

// How a name that nothing defines is reported.
namespace emaki {

enum class NameKind : std::uint8_t {
    label,
    screen,
    menu,
    hidden_screen,
    image,
    tag,
    style,
    layer,
    channel,
    character,
    variable,
    sound,
    file
};

/// Each search reads every known name, so a game that lacks thousands gets hints for the first only.
inline constexpr std::size_t kMostHints = 200;

/// A sentence after a space, or nothing. `own` is one from those who know that kind of name best.
std::string hint_for(NameKind kind, std::string_view name, const std::vector<std::string>& known, std::string own = {});
/// With no place.
Diagnostic unknown_name(NameKind kind, std::string_view name, std::string_view hint);

/// The names by which scripts may mean a game's files.
std::vector<std::string> file_spellings(const std::vector<std::string>& paths);

}  // namespace emaki
