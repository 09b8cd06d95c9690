#pragma once

#include <filesystem>
#include <string>

#include "base/log.h"
#include "image/surface.h"

namespace emaki {

/// Stores a test's screenshots, and compares them with those stored before.
struct ScreenshotStore {
    /// Where the stored ones are. Empty if the game keeps none.
    std::filesystem::path stored;
    /// If set, every screenshot and difference is written here, and none is added to `stored`.
    std::filesystem::path output;
    bool overwrite = false;

    /// Throws GameError if more than `allowed` pixels differ, having written the new picture and the difference.
    void take(const std::string& name, const Surface& picture, std::int64_t allowed, Log& log) const;
};

}  // namespace emaki
