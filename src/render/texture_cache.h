#pragma once

#include <cstdint>
#include <deque>
#include <list>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "image/surface_cache.h"
#include "render/atlas.h"
#include "render/painter.h"

namespace emaki {

/// Keeps pictures' textures within a budget, dropping the least recently drawn first. What the last frame drew stays
/// until the next one ends, as the render thread may be asked to draw it again.
class TextureCache {
public:
    /// A surface's texture, and the hold that keeps that surface cached.
    struct Copy {
        Copy(Atlas& atlas, SurfaceHold held)
            : hold(std::move(held)), texture(atlas, *hold.surface(), Texture::Tiles::kTrimmed) {}

        SurfaceHold hold;
        Texture texture;
    };

    struct Picture {
        std::string key;
        PixelSize size;
        bool measured = false;
        std::vector<std::unique_ptr<Copy>> copies;  ///< By how often they are halved. Null if not loaded.
        std::uint64_t drawn_in = 0;                 ///< A frame's number.
        std::uint64_t animating_in = 0;
        int pins = 0;
        int predicted_rank = 0;  ///< 1 for the soonest, 0 if not predicted.
        std::uint32_t slot = 0;
        std::uint32_t generation = 1;
        std::list<Picture*>::iterator in_order;  ///< Valid while there are copies.
    };

    TextureCache(Atlas& atlas, SurfaceCache& surfaces, std::size_t budget_bytes);

    /// Counts the picture as drawn in this frame, and measures it. Throws ImageError.
    Picture& use(PictureHandle& handle) {
        if (handle.slot_ < slots_.size()) {
            Picture& picture = *slots_[handle.slot_];
            if (picture.generation == handle.generation_ && picture.drawn_in == frame_ && picture.measured) {
                return picture;
            }
        }
        return first_use(handle);
    }
    /// Waits for the surface if need be. Throws ImageError.
    Texture& texture(Picture& picture, std::size_t halvings) {
        const bool loaded = halvings < picture.copies.size() && picture.copies[halvings];
        return loaded ? picture.copies[halvings]->texture : load(picture, halvings);
    }
    /// Of a surface with no key. It goes with the first frame that does not draw it.
    Texture& texture(const SurfacePtr& surface);
    /// Puts a tile of any texture in the atlas, which grows up to the budget, then gives up idle pictures, then grows.
    void place(Texture& texture, int tile);
    void count_upload() { ++uploads_; }

    /// Loads a picture whose surface is ready, unless only needed ones could make room for it. One that is not to be
    /// uploaded is only kept.
    void preload(std::string_view key, bool upload);
    [[nodiscard]] bool loaded(std::string_view key) const;
    void set_predicted_rank(std::string_view key, int rank);
    /// Returns how many pins the picture has now.
    int add_pins(std::string_view key, int count);
    void keep_animating(std::string_view key);
    void forget(const std::vector<std::string>& keys);

    /// Brings both caches within their budgets, as far as this frame's needs allow.
    void end_frame();

    [[nodiscard]] std::vector<std::string> drawn_keys() const;
    [[nodiscard]] bool drawn_keys_changed() const { return drawn_changed_; }
    [[nodiscard]] const std::vector<std::string>& awaited_keys() const { return last_awaited_; }
    [[nodiscard]] std::uint64_t uploads() const { return uploads_; }
    [[nodiscard]] std::uint64_t hits() const { return hits_; }
    [[nodiscard]] std::uint64_t evictions() const { return evictions_; }

private:
    struct Unkeyed {
        SurfacePtr surface;  // Keeps the address from being used again.
        std::unique_ptr<Texture> texture;
        std::uint64_t drawn_in = 0;
    };

    Picture& first_use(PictureHandle& handle);
    Texture& load(Picture& picture, std::size_t halvings);
    [[nodiscard]] Picture* find(std::string_view key) const;
    Picture& find_or_add(std::string_view key);
    void unload(Picture& picture);
    void erase_if_unused(Picture& picture);

    // `since` is the first frame whose pictures are needed.
    [[nodiscard]] bool evict_idle(std::uint64_t since);
    [[nodiscard]] bool evict_predicted(std::uint64_t since);
    [[nodiscard]] bool evict_animating();
    [[nodiscard]] bool over_budget();
    void trim(std::uint64_t since);

    Atlas& atlas_;
    SurfaceCache& surfaces_;
    std::size_t budget_bytes_;
    std::uint64_t frame_ = 2;  // So that 0 is before the last frame.
    std::uint64_t uploads_ = 0;
    std::uint64_t hits_ = 0;
    std::uint64_t evictions_ = 0;

    std::vector<std::unique_ptr<Picture>> slots_;
    std::vector<std::uint32_t> free_slots_;
    std::unordered_map<std::string_view, Picture*> by_key_;  // The views are of Picture::key.
    std::list<Picture*> order_;                              // Those with copies, most recently drawn first.
    std::unordered_map<const Surface*, Unkeyed> unkeyed_;
    // Copies of changed files, each with the last frame that may draw it.
    std::deque<std::pair<std::uint64_t, std::unique_ptr<Copy>>> forgotten_;

    std::vector<Picture*> drawn_;
    std::vector<Picture*> last_drawn_;
    bool drew_new_ = false;
    bool drawn_changed_ = false;
    std::vector<std::string> awaited_;
    std::vector<std::string> last_awaited_;
};

}  // namespace emaki
