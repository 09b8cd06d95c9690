#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace emaki {

struct FileReplacement {
    std::filesystem::path path;
    std::string bytes;
};

/// Writes them all, or throws GameError and leaves every file as it was. Links are followed.
void replace_files(const std::vector<FileReplacement>& files);

}  // namespace emaki
