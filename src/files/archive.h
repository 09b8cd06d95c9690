#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <vector>

// Ren'Py's .rpa archives. A file inside one has a path that goes on past the archive's own and says where its bytes
// are, such as "game/data.rpa/512+2048+/images/a.png". Only `open_file` and `read_file` can read such a path.
namespace emaki {

struct ArchivedFile {
    std::string name;
    std::filesystem::path path;
};

/// Reads the index of an archive of version 2 or 3. Throws GameError if it is damaged or of another kind.
std::vector<ArchivedFile> list_archive(const std::filesystem::path& archive);

[[nodiscard]] bool is_archived(const std::filesystem::path& path);

/// A file on disk or in an archive, for reading and seeking. Throws GameError if it cannot be opened.
std::unique_ptr<std::istream> open_file(const std::filesystem::path& path);

}  // namespace emaki
