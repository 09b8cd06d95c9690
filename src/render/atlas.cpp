#include "render/atlas.h"

#include <algorithm>
#include <cassert>
#include <functional>

#include "image/sparse.h"

namespace emaki {
namespace {

constexpr int kFramesBeforeShrinking = 120;

std::int64_t packed_texels(const Surface& pixels) {
    const PixelSize room = ShelfPacker::footprint(pixels.size());
    return std::int64_t{room.width} * room.height;
}

int tiles_along(int length) { return (length + Texture::kTileSide - 1) / Texture::kTileSide; }

}  // namespace

Atlas::Atlas(std::size_t budget_bytes)
    : budget_pages_(static_cast<int>(std::clamp<std::size_t>((budget_bytes + kPageBytes - 1) / kPageBytes, 1, 64))) {
    [[maybe_unused]] const SpriteId white = add(Surface::filled({1, 1}, Look::kUntinted));
    assert(white == kWhite);
}

SpriteId Atlas::add(const Surface& pixels) {
    const auto place = packer_.take(pixels.size());
    if (!place) return 0;
    if (unused_ids_.empty()) {
        unused_ids_.push_back(static_cast<SpriteId>(entries_.size()));
        entries_.emplace_back();
    }
    const SpriteId sprite = unused_ids_.back();
    unused_ids_.pop_back();
    entries_[sprite] = {*place, pixels};
    changed_.push_back(sprite);
    packed_texels_ += packed_texels(pixels);
    return sprite;
}

void Atlas::remove(SpriteId sprite) {
    AtlasEntry& entry = entries_[sprite];
    packer_.give_back(entry.place, entry.pixels.size());
    packed_texels_ -= packed_texels(entry.pixels);
    entry = {};
    unused_ids_.push_back(sprite);
    changed_.push_back(sprite);
}

void Atlas::replace(SpriteId sprite, const Surface& pixels) {
    entries_[sprite].pixels = pixels;
    changed_.push_back(sprite);
}

void Atlas::grow() {
    const int pages = packer_.pages();
    // By a half up to the budget, and by a quarter past it.
    packer_.grow_to(below_budget() ? std::min(pages + (pages + 1) / 2, budget_pages_) : pages + (pages + 3) / 4);
}

void Atlas::release_spare_pages() {
    const auto pages_in_use = 1 + packed_texels_ * 9 / 8 / (kAtlasPageSide * kAtlasPageSide);
    frames_with_spare_pages_ = pages_in_use * 2 <= packer_.pages() ? frames_with_spare_pages_ + 1 : 0;
    // Should packing fall short of the estimate, it is tried again only after the full wait.
    const bool urgent = frames_with_spare_pages_ == 1 && packer_.pages() > budget_pages_;
    if (urgent || frames_with_spare_pages_ % kFramesBeforeShrinking == kFramesBeforeShrinking - 1) repack();
}

void Atlas::repack() {
    std::vector<std::pair<SpriteId, AtlasPlace>> moves;
    for (SpriteId sprite = 0; sprite < std::ssize(entries_); ++sprite) {
        if (!entries_[sprite].pixels.empty()) moves.emplace_back(sprite, AtlasPlace{});
    }
    std::ranges::sort(moves, std::greater<>(), [&](const auto& move) {
        const Surface& pixels = entries_[move.first].pixels;
        return std::pair(pixels.height, pixels.width);
    });
    ShelfPacker packer(1);
    for (auto& [sprite, place] : moves) {
        std::optional<AtlasPlace> found;
        while (!(found = packer.take(entries_[sprite].pixels.size()))) packer.grow_to(packer.pages() + 1);
        place = found.value_or(place);
    }
    if (packer.pages() >= packer_.pages()) return;
    packer_ = std::move(packer);
    frames_with_spare_pages_ = 0;
    for (const auto& [sprite, place] : moves) {
        entries_[sprite].place = place;
        changed_.push_back(sprite);
    }
}

AtlasUpdate Atlas::take_update() {
    std::ranges::sort(changed_);
    changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
    AtlasUpdate update{packer_.pages(), {}};
    update.entries.reserve(changed_.size());
    for (const SpriteId sprite : changed_) update.entries.emplace_back(sprite, entries_[sprite]);
    changed_.clear();
    return update;
}

Texture::Texture(Atlas& atlas, Surface surface, Tiles tiles)
    : atlas_(atlas),
      surface_(std::move(surface)),
      columns_(tiles_along(surface_.width)),
      sprites_(columns_ * tiles_along(surface_.height)) {
    if (tiles == Tiles::kTrimmed && tile_count() > 1 && !surface_.opaque) contents_.resize(sprites_.size());
}

Texture::~Texture() {
    for (const SpriteId sprite : sprites_) {
        if (sprite != 0) atlas_.remove(sprite);
    }
    atlas_.texture_bytes_ -= placed_bytes_;
}

PixelRect Texture::grown(PixelRect box) const {
    return overlap({box.x - 1, box.y - 1, box.width + 2, box.height + 2}, {0, 0, surface_.width, surface_.height});
}

PixelRect Texture::cell(int tile) const {
    return overlap({tile % columns_ * kTileSide, tile / columns_ * kTileSide, kTileSide, kTileSide},
                   {0, 0, surface_.width, surface_.height});
}

PixelRect Texture::content(int tile) {
    if (contents_.empty()) return cell(tile);
    std::optional<PixelRect>& known = contents_[tile];
    if (known) return *known;
    // Filtering spreads a texel over those beside it, in the next tile too.
    const PixelRect painted = painted_box(surface_, grown(cell(tile)));
    return known.emplace(painted.width == 0 ? painted : overlap(grown(painted), cell(tile)));
}

PixelRect Texture::painted() {
    if (!painted_) painted_ = painted_box(surface_, {0, 0, surface_.width, surface_.height});
    return *painted_;
}

void Texture::replace(Surface surface) {
    assert(surface.size() == surface_.size() && contents_.empty());
    painted_.reset();
    surface_ = std::move(surface);
    for (int tile = 0; tile < tile_count(); ++tile) {
        if (sprites_[tile] != 0) atlas_.replace(sprites_[tile], surface_.view(stored(tile)));
    }
}

bool Texture::place(int tile) {
    assert(sprites_[tile] == 0);
    const PixelRect inner = content(tile);
    if (inner.width == 0) return true;
    sprites_[tile] = atlas_.add(surface_.view(stored(tile)));
    if (sprites_[tile] == 0) return false;
    const std::size_t bytes = sizeof(Pixel) * inner.width * inner.height;
    placed_bytes_ += bytes;
    atlas_.texture_bytes_ += bytes;
    return true;
}

}  // namespace emaki
