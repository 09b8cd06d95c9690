#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "platform/folders.h"

namespace emaki {

/// A new empty folder that is removed with this object.
class TempFolder {
public:
    TempFolder() : path_(std::filesystem::canonical(make_temporary_folder())) {}
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Makes the folders above `name` too, and returns the file's path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const {
        std::filesystem::path file = path_ / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary).write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        return file;
    }

private:
    std::filesystem::path path_;
};

}  // namespace emaki
