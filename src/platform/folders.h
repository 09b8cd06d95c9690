#pragma once

#include <filesystem>

namespace emaki {

/// The running program's file, with no links in its path. The first call must come before the working folder changes.
const std::filesystem::path& program_file();

/// A new, empty folder that only this user can read. Throws std::system_error.
[[nodiscard]] std::filesystem::path make_temporary_folder();

/// Whether a link leads to a folder on the way to it, which would list the same files over and over.
[[nodiscard]] bool leads_back(const std::filesystem::path& link);

}  // namespace emaki
