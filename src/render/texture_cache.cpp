#include "render/texture_cache.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "base/string_map.h"
#include "image/op_string.h"

namespace emaki {
namespace {

using Picture = TextureCache::Picture;

/// Counted across caches, since handles outlive a renderer that a change of params.conf replaces. Never 0.
std::uint32_t new_generation() {
    static std::atomic<std::uint32_t> count = 0;
    return std::max(++count, 1U);
}

bool is_fleeting(const Picture& picture) {
    return std::ranges::any_of(picture.copies, [](const auto& copy) { return copy && copy->hold.fleeting(); });
}

bool is_needed(const Picture& picture, std::uint64_t since) { return picture.drawn_in >= since || picture.pins > 0; }

bool is_idle(const Picture& picture, std::uint64_t since) {
    return !is_needed(picture, since) && picture.animating_in < since && picture.predicted_rank == 0;
}

}  // namespace

TextureCache::TextureCache(Atlas& atlas, SurfaceCache& surfaces, std::size_t budget_bytes)
    : atlas_(atlas), surfaces_(surfaces), budget_bytes_(budget_bytes) {}

Picture* TextureCache::find(std::string_view key) const {
    const auto found = by_key_.find(key);
    return found == by_key_.end() ? nullptr : found->second;
}

Picture& TextureCache::find_or_add(std::string_view key) {
    if (Picture* known = find(key)) return *known;
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.push_back(std::make_unique<Picture>());
        slots_.back()->slot = free_slots_.back();
        slots_.back()->generation = new_generation();
    }
    Picture& picture = *slots_[free_slots_.back()];
    free_slots_.pop_back();
    picture.key = key;
    by_key_.emplace(picture.key, &picture);
    return picture;
}

Picture& TextureCache::first_use(PictureHandle& handle) {
    const bool known = handle.slot_ < slots_.size() && slots_[handle.slot_]->generation == handle.generation_;
    Picture& picture = known ? *slots_[handle.slot_] : find_or_add(handle.key());
    handle.slot_ = picture.slot;
    handle.generation_ = picture.generation;
    if (picture.drawn_in != frame_) {
        drew_new_ |= picture.drawn_in != frame_ - 1;
        picture.drawn_in = frame_;
        drawn_.push_back(&picture);
        if (!picture.copies.empty()) {
            order_.splice(order_.begin(), order_, picture.in_order);
            ++hits_;
        }
    }
    if (!picture.measured) {
        picture.size = surfaces_.size_of(picture.key);
        picture.measured = true;
    }
    return picture;
}

Texture& TextureCache::load(Picture& picture, std::size_t halvings) {
    std::string key = picture.key;
    for (std::size_t step = 0; step < halvings; ++step) key = reduced_key(key);
    const bool ready = surfaces_.find(key) != nullptr;
    auto copy = std::make_unique<Copy>(atlas_, surfaces_.hold(key));
    if (!ready) awaited_.push_back(picture.key);
    if (picture.copies.empty()) picture.in_order = order_.insert(order_.begin(), &picture);
    picture.copies.resize(std::max(picture.copies.size(), halvings + 1));
    picture.copies[halvings] = std::move(copy);
    return picture.copies[halvings]->texture;
}

Texture& TextureCache::texture(const SurfacePtr& surface) {
    Unkeyed& entry = unkeyed_[surface.get()];
    if (!entry.texture) {
        // A video's frame takes the room of the one before it, whose surface only this cache still holds.
        const auto spent = std::ranges::find_if(unkeyed_, [&](const auto& known) {
            const Unkeyed& other = known.second;
            return other.drawn_in < frame_ && other.surface.use_count() == 1 &&
                   other.surface->size() == surface->size();
        });
        if (spent == unkeyed_.end()) {
            entry = {surface, std::make_unique<Texture>(atlas_, *surface)};
        } else {
            entry = {surface, std::move(unkeyed_.extract(spent).mapped().texture)};
            entry.texture->replace(*surface);
        }
    }
    entry.drawn_in = frame_;
    return *entry.texture;
}

void TextureCache::place(Texture& texture, int tile) {
    while (!texture.place(tile)) {
        // A stream needs room for only two of its pictures, which is not worth a page while others lie idle.
        const bool streaming = std::ranges::any_of(last_drawn_, [](const Picture* one) { return is_fleeting(*one); });
        if ((atlas_.below_budget() && !streaming) || !evict_idle(frame_ - 1)) atlas_.grow();
    }
}

void TextureCache::preload(std::string_view key, bool upload) {
    Picture* picture = find(key);
    const SurfacePtr surface = surfaces_.find(key);
    if (picture == nullptr || !surface) return;
    const std::size_t bytes = std::min(surface->bytes(), surface->buffer->bytes);
    while (upload && atlas_.texture_bytes() + bytes > budget_bytes_) {
        upload = bytes <= budget_bytes_ && evict_idle(frame_ - 1);
    }
    Texture& loaded = texture(*picture, 0);
    if (upload && loaded.placed_bytes() == 0) {
        for (int tile = 0; tile < loaded.tile_count(); ++tile) place(loaded, tile);
        count_upload();
    }
    trim(frame_ - 1);
}

bool TextureCache::loaded(std::string_view key) const {
    const Picture* picture = find(key);
    return picture != nullptr && !picture->copies.empty();
}

void TextureCache::set_predicted_rank(std::string_view key, int rank) {
    Picture& picture = find_or_add(key);
    picture.predicted_rank = rank;
    erase_if_unused(picture);
}

int TextureCache::add_pins(std::string_view key, int count) {
    Picture& picture = find_or_add(key);
    const int pins = picture.pins = std::max(picture.pins + count, 0);
    erase_if_unused(picture);
    return pins;
}

void TextureCache::keep_animating(std::string_view key) {
    if (Picture* picture = find(key)) picture->animating_in = frame_;
}

void TextureCache::forget(const std::vector<std::string>& keys) {
    if (keys.empty()) return;
    const StringSet changed(keys.begin(), keys.end());
    for (const auto& slot : slots_) {
        Picture& picture = *slot;
        // A reduced copy may be all that is left of a picture, so its key counts too.
        std::string key = picture.key;
        bool stale = changed.contains(key);
        for (std::size_t halvings = 1; !stale && halvings < picture.copies.size(); ++halvings) {
            key = reduced_key(key);
            stale = changed.contains(key);
        }
        // One with no copy has only a size to lose, and no surface by which the keys would name it.
        if (!stale && !picture.copies.empty()) continue;
        picture.measured = false;
        if (!stale) continue;
        if (picture.drawn_in >= frame_ - 1) {
            for (auto& copy : picture.copies) forgotten_.emplace_back(picture.drawn_in, std::move(copy));
        }
        unload(picture);
    }
}

void TextureCache::unload(Picture& picture) {
    if (!picture.copies.empty()) order_.erase(picture.in_order);
    picture.copies.clear();
    erase_if_unused(picture);
}

void TextureCache::erase_if_unused(Picture& picture) {
    const bool listed = picture.drawn_in >= frame_ - 1;
    if (listed || !picture.copies.empty() || picture.pins > 0 || picture.predicted_rank > 0) return;
    if (find(picture.key) != &picture) return;  // A free slot.
    by_key_.erase(picture.key);
    free_slots_.push_back(picture.slot);
    picture = {.slot = picture.slot, .generation = new_generation()};
}

bool TextureCache::evict_idle(std::uint64_t since) {
    // Those that must stay go to the front, so that the next search does not pass them again.
    for (std::size_t left = order_.size(); left > 0; --left) {
        Picture& oldest = *order_.back();
        if (is_idle(oldest, since)) {
            unload(oldest);
            ++evictions_;
            return true;
        }
        order_.splice(order_.begin(), order_, oldest.in_order);
    }
    return false;
}

bool TextureCache::evict_predicted(std::uint64_t since) {
    Picture* furthest = nullptr;
    for (Picture* picture : order_) {
        if (is_needed(*picture, since) || picture->animating_in >= since) continue;
        if (furthest == nullptr || picture->predicted_rank > furthest->predicted_rank) furthest = picture;
    }
    if (furthest == nullptr) return false;
    unload(*furthest);
    ++evictions_;
    return true;
}

bool TextureCache::evict_animating() {
    // In a loop, the picture drawn last is the one that comes again last.
    Picture* latest = nullptr;
    for (Picture* picture : order_) {
        if (!is_needed(*picture, frame_) && (latest == nullptr || picture->drawn_in > latest->drawn_in)) {
            latest = picture;
        }
    }
    if (latest == nullptr) return false;
    unload(*latest);
    ++evictions_;
    return true;
}

bool TextureCache::over_budget() {
    surfaces_.trim();
    return atlas_.texture_bytes() > budget_bytes_ || surfaces_.over_budget();
}

void TextureCache::trim(std::uint64_t since) {
    while (over_budget() && (evict_idle(since) || evict_predicted(since))) {
    }
}

void TextureCache::end_frame() {
    std::erase_if(unkeyed_, [&](const auto& entry) { return entry.second.drawn_in < frame_; });
    std::erase_if(forgotten_, [&](const auto& entry) { return entry.first < frame_; });
    for (Picture* picture : last_drawn_) {
        if (is_idle(*picture, frame_) && is_fleeting(*picture)) unload(*picture);
    }
    trim(frame_);
    while (atlas_.texture_bytes() / 2 > budget_bytes_ && evict_animating()) surfaces_.trim();

    ++frame_;
    for (Picture* picture : last_drawn_) erase_if_unused(*picture);
    drawn_changed_ = std::exchange(drew_new_, false) || drawn_.size() != last_drawn_.size();
    last_drawn_.swap(drawn_);
    drawn_.clear();
    last_awaited_.swap(awaited_);
    awaited_.clear();
}

std::vector<std::string> TextureCache::drawn_keys() const {
    std::vector<std::string> keys;
    keys.reserve(last_drawn_.size());
    for (const Picture* picture : last_drawn_) keys.push_back(picture->key);
    return keys;
}

}  // namespace emaki
