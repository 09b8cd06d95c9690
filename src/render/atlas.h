#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "image/surface.h"
#include "render/batch.h"
#include "render/shelf_packer.h"

namespace emaki {

struct AtlasEntry {
    AtlasPlace place;
    Surface pixels;  ///< Empty if the entry is free.
};

/// What the render thread must do to bring the array texture up to date.
struct AtlasUpdate {
    int pages = 0;
    std::vector<std::pair<SpriteId, AtlasEntry>> entries;
};

/// Plans where each sprite lies. It touches no OpenGL: the render thread follows its updates, in order.
class Atlas {
public:
    static constexpr std::size_t kPageBytes = sizeof(Pixel) * kAtlasPageSide * kAtlasPageSide;
    /// One opaque white texel, for solid colours.
    static constexpr SpriteId kWhite = 1;

    explicit Atlas(std::size_t budget_bytes);

    /// 0 if there is no room.
    [[nodiscard]] SpriteId add(const Surface& pixels);
    void remove(SpriteId sprite);
    /// With pixels of the same size, in the same place.
    void replace(SpriteId sprite, const Surface& pixels);
    [[nodiscard]] bool below_budget() const { return packer_.pages() < budget_pages_; }
    void grow();
    /// Call once a frame. Repacks on fewer pages when half would do: at once if over the budget, else late.
    void release_spare_pages();

    [[nodiscard]] AtlasUpdate take_update();
    [[nodiscard]] const std::vector<AtlasEntry>& entries() const { return entries_; }
    [[nodiscard]] bool changed() const { return !changed_.empty(); }
    [[nodiscard]] std::size_t allocated_bytes() const { return packer_.pages() * kPageBytes; }
    /// Of the tiles of all textures, without their gutters.
    [[nodiscard]] std::size_t texture_bytes() const { return texture_bytes_; }

private:
    friend class Texture;

    void repack();

    int budget_pages_;
    ShelfPacker packer_{1};
    std::vector<AtlasEntry> entries_{1};  // By SpriteId.
    std::vector<SpriteId> unused_ids_;
    std::vector<SpriteId> changed_;
    std::int64_t packed_texels_ = 0;
    std::size_t texture_bytes_ = 0;
    int frames_with_spare_pages_ = 0;
};

/// A surface cut into tiles, each of which enters the atlas when it is first seen and leaves with the texture.
class Texture {
public:
    /// With a gutter on each side, four tiles span a page.
    static constexpr int kTileSide = kAtlasPageSide / 4 - 2;

    /// A trimmed tile shrinks to what is painted in it, so its texture cannot be replaced.
    enum class Tiles { kWhole, kTrimmed };

    Texture(Atlas& atlas, Surface surface, Tiles tiles = Tiles::kWhole);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    [[nodiscard]] const Surface& surface() const { return surface_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int tile_count() const { return static_cast<int>(sprites_.size()); }
    /// A tile's share of the surface.
    [[nodiscard]] PixelRect cell(int tile) const;
    /// The texels that a tile draws. It may have none, and is then never placed.
    [[nodiscard]] PixelRect content(int tile);
    /// Those, and a gutter of its neighbours' so that filtering shows no seam.
    [[nodiscard]] PixelRect stored(int tile) { return grown(content(tile)); }
    /// The smallest box that holds all that is not transparent.
    [[nodiscard]] PixelRect painted();
    /// 0 until it is placed.
    [[nodiscard]] SpriteId sprite(int tile) const { return sprites_[tile]; }
    /// False if the atlas has no room.
    [[nodiscard]] bool place(int tile);
    /// Gives its places in the atlas to a surface of the same size.
    void replace(Surface surface);
    [[nodiscard]] std::size_t placed_bytes() const { return placed_bytes_; }

private:
    /// By a texel, within the surface.
    [[nodiscard]] PixelRect grown(PixelRect box) const;

    Atlas& atlas_;
    Surface surface_;
    int columns_;
    std::vector<SpriteId> sprites_;
    std::size_t placed_bytes_ = 0;
    std::optional<PixelRect> painted_;
    std::vector<std::optional<PixelRect>> contents_;  // By tile. Empty if tiles are whole.
};

}  // namespace emaki
