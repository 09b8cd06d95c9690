#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "base/string_map.h"
#include "image/pixel_pool.h"
#include "image/surface_cache.h"

namespace emaki {

/// The files that a result was built on. Never changed, so most ops share their operand's. Null means none.
using FileList = std::shared_ptr<const std::vector<GameFile>>;

FileList joined(const FileList& first, const FileList& second);
bool contains(const FileList& files, const GameFile& file);

/// Loads the keys that are not operations: files, and bytes kept in memory. Any thread may call it.
class PictureSources {
public:
    explicit PictureSources(const GameFiles& files) : files_(files) {}

    std::string add_data(std::string bytes);
    /// Throws ImageError for a key that `add_data` has not returned.
    [[nodiscard]] std::string_view data(std::string_view key) const;

    /// These two throw GameError, and set `read` to the file that they read.
    PixelSize measure(std::string_view key, FileList& read) const;
    Surface decode(std::string_view key, const PixelPool& pool, FileList& read) const;

    /// For any key, as SurfaceCache::files_of.
    [[nodiscard]] std::vector<PictureFile> files_of(std::string_view key) const;

private:
    [[nodiscard]] std::optional<PictureFile> find(std::string_view key) const;
    GameFile locate(std::string_view key, FileList& read) const;
    void collect_files(std::string_view key, std::vector<PictureFile>& found) const;

    const GameFiles& files_;
    mutable std::mutex mutex_;
    StringMap<std::string> data_;
};

}  // namespace emaki
