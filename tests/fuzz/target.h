#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

/// libFuzzer's entry, which the seeded driver calls too. Each target defines it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace emaki {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Aborts, so that the driver shows the input.
inline void require_that(bool holds, const char* property) {
    if (holds) return;
    std::fprintf(stderr, "This does not hold: %s\n", property);
    std::abort();
}

/// `text`, whose lines end in "\n", with a byte order mark and "\r\n".
inline std::string as_windows_saves_it(std::string_view text) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char byte : text) saved += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
    return saved;
}

inline bool is_saved_plainly(std::string_view text) {
    return text.find('\r') == std::string_view::npos && !text.starts_with("\xEF\xBB\xBF");
}

}  // namespace emaki
