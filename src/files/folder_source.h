#pragma once

#include "files/file_source.h"

namespace emaki {

/// A folder on disk, as it is at each call. A name may also be absolute, or lead out of the folder.
class FolderSource final : public FileSource {
public:
    explicit FolderSource(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Sorted. Hidden files and folders are left out, and links are followed.
    [[nodiscard]] std::vector<std::string> list() const override;
    [[nodiscard]] bool contains(std::string_view name) const override;
    [[nodiscard]] std::uint64_t size(std::string_view name) const override;
    [[nodiscard]] std::unique_ptr<std::istream> open(std::string_view name) const override;
    [[nodiscard]] std::string location(std::string_view name) const override;
    [[nodiscard]] std::optional<std::filesystem::path> disk_path(std::string_view name) const override;

private:
    [[nodiscard]] std::filesystem::path path_of(std::string_view name) const;

    std::filesystem::path folder_;
};

}  // namespace emaki
