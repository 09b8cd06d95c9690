#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/geometry.h"

namespace emaki {

inline constexpr int kAtlasPageSide = 2048;

struct AtlasPlace {
    int page = 0;
    int x = 0;
    int y = 0;
};

/// Hands out boxes on the atlas's pages, in rows of one height, and takes them back. An emptied row may be cut anew.
class ShelfPacker {
public:
    explicit ShelfPacker(int pages) { grow_to(pages); }

    /// The room that a box of `size` takes up.
    static PixelSize footprint(PixelSize size);

    [[nodiscard]] std::optional<AtlasPlace> take(PixelSize size);
    void give_back(AtlasPlace place, PixelSize size);
    void grow_to(int pages) { pages_.resize(pages); }
    [[nodiscard]] int pages() const { return static_cast<int>(pages_.size()); }

private:
    /// The free stretches along one side of a page.
    class FreeSpans {
    public:
        std::optional<int> take(int length);
        void give_back(int start, int length);
        [[nodiscard]] bool all_free() const { return free_length_ == kAtlasPageSide; }

    private:
        std::map<int, int> lengths_{{0, kAtlasPageSide}};  // By start.
        int free_length_ = kAtlasPageSide;
    };

    using Shelves = std::map<std::pair<int, int>, FreeSpans>;  // By page and y.

    std::vector<FreeSpans> pages_;
    std::map<int, Shelves> shelves_;  // By height.
};

}  // namespace emaki
