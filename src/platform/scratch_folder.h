#pragma once

#include <filesystem>

#include "platform/folders.h"

namespace emaki {

/// A new, empty folder, which goes with all that is in it.
class ScratchFolder {
public:
    ScratchFolder() : path_(make_temporary_folder()) {}
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace emaki
