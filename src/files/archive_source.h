#pragma once

#include "base/string_map.h"
#include "files/file_source.h"

namespace emaki {

/// One of Ren'Py's .rpa archives, of version 2 or 3, as its index was when this was made.
class ArchiveSource final : public FileSource {
public:
    /// A file's bytes are those of `start`, and then a stretch of the archive.
    struct Member {
        std::int64_t offset = 0;
        std::int64_t size = 0;  ///< With `start`.
        std::string start;
    };

    /// Reads the index. Throws GameError if the archive is damaged or of another kind.
    explicit ArchiveSource(std::filesystem::path archive);

    /// In the index's order, without the names that lead out of the game's folder.
    [[nodiscard]] std::vector<std::string> list() const override { return names_; }
    [[nodiscard]] bool contains(std::string_view name) const override;
    [[nodiscard]] std::uint64_t size(std::string_view name) const override;
    [[nodiscard]] std::unique_ptr<std::istream> open(std::string_view name) const override;
    [[nodiscard]] std::string location(std::string_view name) const override;
    [[nodiscard]] std::optional<std::filesystem::path> disk_path(std::string_view name) const override;

private:
    [[nodiscard]] const Member& member(std::string_view name) const;

    std::filesystem::path archive_;
    std::vector<std::string> names_;
    StringMap<Member> members_;
};

}  // namespace emaki
