#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The engine's text is UTF-8, but `path.string()` and `path(text)` use the system's narrow encoding. So every
// conversion goes through these two. Where a name on disk can be any bytes, it survives the round trip.
namespace emaki {

/// With "/" between folders.
[[nodiscard]] std::string to_utf8(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path utf8_path(std::string_view text);

}  // namespace emaki
