#pragma once

#include <compare>

#include "files/file_source.h"

namespace emaki {

inline constexpr std::size_t kLargestFileBytes = std::size_t{1} << 30;

/// One file, in whichever source. It need not exist. Two are equal if they have the same location.
class GameFile {
public:
    GameFile(std::shared_ptr<const FileSource> source, std::string name);
    /// A file on disk.
    GameFile(const std::filesystem::path& path);

    [[nodiscard]] bool exists() const { return source_->contains(name_); }
    /// This and the next throw GameError if the file cannot be read.
    [[nodiscard]] std::unique_ptr<std::istream> open() const { return source_->open(name_); }
    /// All of it, unless it is larger than `limit_bytes`.
    [[nodiscard]] std::string read(std::size_t limit_bytes = kLargestFileBytes) const;

    /// Whether opening it would not wait for a download. If it would, that starts.
    [[nodiscard]] bool request() const;

    /// Within its source.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// See FileSource for these two.
    [[nodiscard]] const std::string& location() const { return location_; }
    [[nodiscard]] std::optional<std::filesystem::path> disk_path() const { return source_->disk_path(name_); }

    friend bool operator==(const GameFile& a, const GameFile& b) { return a.location_ == b.location_; }
    friend std::strong_ordering operator<=>(const GameFile& a, const GameFile& b) {
        return a.location_ <=> b.location_;
    }

private:
    std::shared_ptr<const FileSource> source_;
    std::string name_;
    std::string location_;
};

/// As GameFile::read, for a file on disk.
std::string read_file(const std::filesystem::path& path, std::size_t limit_bytes = kLargestFileBytes);

}  // namespace emaki
