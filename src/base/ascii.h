#pragma once

#include <string>
#include <string_view>

namespace emaki {

/// For keys and file extensions, whatever the locale.
inline std::string ascii_lower(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lowered;
}

}  // namespace emaki
