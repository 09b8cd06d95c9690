#include "language_server/name_patterns.h"

#include <algorithm>

#include "script/characters.h"

namespace emaki::lsp {
namespace {

/// The size of the `[field]` or `%(field)02d` that `text` starts with, or 0.
std::size_t field_bytes(std::string_view text) {
    if (text.starts_with('%')) {
        const std::size_t end =
            text.find_first_not_of("-+#.0123456789", text.starts_with("%(") ? text.find(')') + 1 : 1);
        return end < text.size() && is_word_byte(text[end]) ? end + 1 : 0;
    }
    int depth = 0;
    for (std::size_t at = 0; text.starts_with('[') && at < text.size(); ++at) {
        depth += static_cast<int>(text[at] == '[') - static_cast<int>(text[at] == ']');
        if (depth == 0) return at + 1;
    }
    return 0;
}

}  // namespace

std::string pattern_of(std::string_view text) {
    constexpr std::size_t kLongest = 250;
    if (text.size() > kLongest || text.find_first_of("[%") == std::string_view::npos) return {};
    std::string pattern;
    bool has_field = false;
    while (!text.empty()) {
        const std::size_t bytes = field_bytes(text);
        has_field = has_field || bytes > 0;
        pattern += bytes > 0 ? '*' : text.front();
        text.remove_prefix(std::max<std::size_t>(bytes, 1));
    }
    return has_field && std::ranges::any_of(pattern, is_word_byte) ? pattern : "";
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) return name == pattern;
    if (!name.starts_with(pattern.substr(0, star))) return false;
    name.remove_prefix(star);
    for (pattern.remove_prefix(star + 1); (star = pattern.find('*')) != std::string_view::npos;
         pattern.remove_prefix(star + 1)) {
        const std::size_t at = name.find(pattern.substr(0, star));
        if (at == std::string_view::npos) return false;
        name.remove_prefix(at + star);
    }
    return name.ends_with(pattern);
}

}  // namespace emaki::lsp
