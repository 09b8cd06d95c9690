#include "image/sparse.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "platform/memory.h"

namespace emaki {
namespace {

constexpr int kPagePixels = 4096 / sizeof(Pixel);

bool is_clear(const Pixel* from, const Pixel* to) { return std::reduce(from, to, Pixel{0}, std::bit_or()) == 0; }

/// Calls `visit(from, count, offset)` for each piece of `part` that lies in one page of the whole, and is not clear.
template <class Visitor>
void each_painted_piece(PixelSize size, const Surface& part, int x, int y, const Visitor& visit) {
    for (int row = 0; row < part.height; ++row) {
        const std::size_t start = static_cast<std::size_t>(y + row) * size.width + x;
        for (int done = 0, count = 0; done < part.width; done += count) {
            count = std::min(part.width - done, kPagePixels - static_cast<int>((start + done) % kPagePixels));
            const Pixel* from = part.row(row) + done;
            if (*from != 0 || !is_clear(from, from + count)) visit(from, count, start + done);
        }
    }
}

}  // namespace

PixelRect painted_box(const Surface& surface, PixelRect part) {
    if (surface.opaque) return part;
    const PixelRect known = overlap(surface.painted.value_or(part), part);
    int top = known.y;
    int bottom = known.y + known.height;
    const int first = known.x;
    const int end = known.x + known.width;
    while (top < bottom && is_clear(surface.row(top) + first, surface.row(top) + end)) ++top;
    while (top < bottom && is_clear(surface.row(bottom - 1) + first, surface.row(bottom - 1) + end)) --bottom;
    if (top >= bottom) return {};
    int left = end;
    int right = first;
    for (int y = top; y < bottom; ++y) {
        const Pixel* row = surface.row(y);
        if (!is_clear(row + first, row + left))
            left = static_cast<int>(std::find_if(row + first, row + left, std::identity()) - row);
        if (is_clear(row + right, row + end)) continue;
        for (right = end; row[right - 1] == 0;) --right;
    }
    return {left, top, right - left, bottom - top};
}

std::optional<Surface> sparse_surface(PixelSize size, const Surface& part, int x, int y) {
    const std::size_t whole = sizeof(Pixel) * size.width * size.height;
    std::size_t bytes = 0;
    std::size_t last_page = SIZE_MAX;
    each_painted_piece(size, part, x, y, [&](const Pixel* /*from*/, int /*count*/, std::size_t offset) {
        if (std::exchange(last_page, offset / kPagePixels) != offset / kPagePixels)
            bytes += sizeof(Pixel) * kPagePixels;
    });
    auto* pixels = static_cast<Pixel*>(2 * bytes <= whole ? map_sparse_pages(whole) : nullptr);
    if (pixels == nullptr) return std::nullopt;
    const std::shared_ptr<const PixelBuffer> buffer(new PixelBuffer{pixels, sparse_pages_cost(whole, bytes)},
                                                    [whole](const PixelBuffer* own) {
                                                        unmap_pages(own->pixels, whole);
                                                        delete own;
                                                    });
    each_painted_piece(size, part, x, y, [&](const Pixel* from, int count, std::size_t offset) {
        std::copy_n(from, count, pixels + offset);
    });
    return Surface{
        pixels, size.width, size.height, size.width, false, buffer, PixelRect{x, y, part.width, part.height}};
}

Surface made_sparse(Surface surface) {
    constexpr std::size_t kSmallestBytes = 1 << 20;
    if (surface.opaque || surface.bytes() < kSmallestBytes) return surface;
    const PixelRect box = painted_box(surface, {0, 0, surface.width, surface.height});
    surface.painted = box;
    return sparse_surface(surface.size(), surface.view(box), box.x, box.y).value_or(std::move(surface));
}

}  // namespace emaki
