#include "render/preloader.h"

#include <algorithm>

#include "render/texture_cache.h"

namespace emaki {

bool Preloader::expected(const std::string& key) const {
    return pinned_.contains(key) || std::ranges::find(predicted_, key) != predicted_.end();
}

bool Preloader::is_news(const std::string& key) const { return !expected(key) && !textures_.loaded(key); }

void Preloader::request(std::string_view key, bool soon) {
    if (textures_.loaded(key)) return;
    surfaces_.prefetch(key, soon ? WorkPriority::kSoon : WorkPriority::kIdle);
    if (std::ranges::find(pending_, key) == pending_.end()) pending_.emplace_back(key);
}

void Preloader::withdraw_if_unexpected(const std::string& key) {
    if (!expected(key) && std::erase(pending_, key) > 0) surfaces_.cancel_prefetch(key);
}

void Preloader::predict(std::vector<std::string> keys) {
    predicted_.swap(keys);
    for (const std::string& old : keys) {
        textures_.set_predicted_rank(old, 0);
        withdraw_if_unexpected(old);
    }
    // Backwards, so that a key given twice keeps its sooner rank.
    for (auto rank = static_cast<int>(predicted_.size()); rank > 0; --rank) {
        textures_.set_predicted_rank(predicted_[rank - 1], rank);
    }
    for (const std::string& key : predicted_) request(key, &key == predicted_.data());
}

void Preloader::pin(std::string_view key) {
    textures_.add_pins(key, 1);
    pinned_.emplace(key);
    request(key, false);
}

void Preloader::unpin(std::string_view key) {
    if (textures_.add_pins(key, -1) > 0) return;
    const std::string name(key);
    pinned_.erase(name);
    withdraw_if_unexpected(name);
}

void Preloader::renew(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        if (expected(key)) request(key, false);
    }
}

bool Preloader::load_one(std::int64_t max_upload_texels) {
    for (auto next = pending_.begin(); next != pending_.end();) {
        // The surface is there before the worker reports it, and stays after, so this order misses neither.
        const bool working = surfaces_.prefetching(*next);
        const SurfacePtr surface = surfaces_.find(*next);
        if (working && !surface) {
            ++next;
            continue;
        }
        const std::string key = std::move(*next);
        next = pending_.erase(next);
        // A failure is reported by the frame that draws the picture.
        if (!surface || textures_.loaded(key)) continue;
        textures_.preload(key, std::int64_t{surface->width} * surface->height <= max_upload_texels);
        return true;
    }
    return false;
}

}  // namespace emaki
