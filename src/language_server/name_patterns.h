#pragma once

#include <string>
#include <string_view>

// Names that a game puts together as it plays. In a pattern, `*` stands for any text.
namespace emaki::lsp {

/// "day*" of "day[number]" and of "day%d". Empty for a text with no such field, or with nothing to know a name by.
std::string pattern_of(std::string_view text);

bool fits_pattern(std::string_view name, std::string_view pattern);

}  // namespace emaki::lsp
