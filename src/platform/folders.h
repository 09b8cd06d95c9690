#pragma once

#include <filesystem>
#include <vector>

namespace emaki {

/// The running program's file, with no links in its path. The first call must come before the working folder changes.
const std::filesystem::path& program_file();

/// The places that hold Python's own library, in the order of its search. `engine` holds the engine's files, and
/// `installed` is where the library was when the program was built.
[[nodiscard]] std::vector<std::filesystem::path> python_library(const std::filesystem::path& engine,
                                                                const std::filesystem::path& installed);

/// A new, empty folder that only this user can read. Throws std::system_error.
[[nodiscard]] std::filesystem::path make_temporary_folder();

/// Whether a link leads to a folder on the way to it, which would list the same files over and over.
[[nodiscard]] bool leads_back(const std::filesystem::path& link);

}  // namespace emaki
