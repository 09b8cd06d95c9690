#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/string_map.h"

namespace emaki {

class SurfaceCache;
class TextureCache;

/// Has workers make the pictures that are predicted or pinned, and moves them into the texture cache one by one.
class Preloader {
public:
    Preloader(SurfaceCache& surfaces, TextureCache& textures) : surfaces_(surfaces), textures_(textures) {}

    void predict(std::vector<std::string> keys);
    /// Whether predicting it would start work.
    [[nodiscard]] bool is_news(const std::string& key) const;
    void pin(std::string_view key);
    void unpin(std::string_view key);
    /// Asks again for those of `keys` that are expected.
    void renew(const std::vector<std::string>& keys);
    /// Loads the first that is ready, if any. One of more than `max_upload_texels` is kept but not uploaded.
    bool load_one(std::int64_t max_upload_texels);

private:
    void request(std::string_view key, bool soon);
    void withdraw_if_unexpected(const std::string& key);
    [[nodiscard]] bool expected(const std::string& key) const;

    SurfaceCache& surfaces_;
    TextureCache& textures_;
    std::vector<std::string> predicted_;
    StringSet pinned_;
    std::vector<std::string> pending_;  // Requested and not yet loaded, in order.
};

}  // namespace emaki
