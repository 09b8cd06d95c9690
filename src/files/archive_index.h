#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace emaki {

/// In bytes, both unpacked and with each name that it refers to written out.
inline constexpr std::size_t kLargestArchiveIndex = std::size_t{64} << 20;
[[noreturn]] void refuse_large_archive_index();

/// As the index has it: the numbers are still under the archive's key.
struct ArchiveEntry {
    std::string name;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::string start;  ///< The file's first bytes, which the index may hold itself.
};

/// Reads a pickle of `{name: [(offset, size, start)]}`, of protocol 2 to 5, as plain data. Throws GameError.
std::vector<ArchiveEntry> read_archive_index(std::string_view pickle);

}  // namespace emaki
