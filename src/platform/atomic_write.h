#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>

namespace emaki {

enum class Durability : std::uint8_t {
    kCached,  ///< For what can be made again. A power cut may lose it.
    kOnDisk,  ///< The bytes reach the disk before they take the old file's place.
};

/// A reader sees the old file or the new one, never a part, and a failure leaves the old one as it was. The file keeps
/// its permissions. A link is replaced, not followed. The folder must exist.
[[nodiscard]] std::error_code write_atomically(const std::filesystem::path& path, std::string_view bytes,
                                               Durability durability);

}  // namespace emaki
