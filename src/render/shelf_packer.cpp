#include "render/shelf_packer.h"

#include <cassert>

namespace emaki {

std::optional<int> ShelfPacker::FreeSpans::take(int length) {
    if (length > free_length_) return std::nullopt;
    const auto found = std::ranges::find_if(lengths_, [&](const auto& span) { return span.second >= length; });
    if (found == lengths_.end()) return std::nullopt;
    const auto [start, room] = *found;
    lengths_.erase(found);
    if (room > length) lengths_.emplace(start + length, room - length);
    free_length_ -= length;
    return start;
}

void ShelfPacker::FreeSpans::give_back(int start, int length) {
    free_length_ += length;
    if (const auto next = lengths_.extract(start + length)) length += next.mapped();
    const auto after = lengths_.lower_bound(start);
    if (after != lengths_.begin()) {
        auto& [before_start, before_length] = *std::prev(after);
        if (before_start + before_length == start) {
            before_length += length;
            return;
        }
    }
    lengths_.emplace_hint(after, start, length);
}

PixelSize ShelfPacker::footprint(PixelSize size) {
    // Few heights mean few part-filled shelves.
    const int step = size.height <= 64 ? 8 : 32;
    return {size.width, (size.height + step - 1) / step * step};
}

std::optional<AtlasPlace> ShelfPacker::take(PixelSize size) {
    const auto [width, height] = footprint(size);
    assert(width > 0 && width <= kAtlasPageSide && height > 0 && height <= kAtlasPageSide);
    Shelves& shelves = shelves_[height];
    for (auto& [where, shelf] : shelves) {
        if (const auto x = shelf.take(width)) return AtlasPlace{where.first, *x, where.second};
    }
    for (int page = 0; page < pages(); ++page) {
        if (const auto y = pages_[page].take(height)) {
            return AtlasPlace{page, shelves[{page, *y}].take(width).value_or(0), *y};
        }
    }
    return std::nullopt;
}

void ShelfPacker::give_back(AtlasPlace place, PixelSize size) {
    const auto [width, height] = footprint(size);
    Shelves& shelves = shelves_[height];
    const auto shelf = shelves.find({place.page, place.y});
    assert(shelf != shelves.end());
    shelf->second.give_back(place.x, width);
    if (!shelf->second.all_free()) return;
    shelves.erase(shelf);
    pages_[place.page].give_back(place.y, height);
}

}  // namespace emaki
