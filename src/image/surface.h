#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "base/color.h"
#include "base/errors.h"
#include "base/geometry.h"

namespace emaki {

/// A picture that is missing, broken or too large, or an op with bad arguments. The message names it.
class ImageError : public GameError {
public:
    using GameError::GameError;
};

inline constexpr int kMaxPictureSide = 16384;
inline constexpr std::int64_t kMaxPicturePixels = 128'000'000;

/// Throws ImageError past those limits. The sides are wide numbers, since they come from files and authors.
PixelSize checked_size(double width, double height);

/// Premultiplied. In memory the bytes are red, green, blue, alpha.
using Pixel = std::uint32_t;

Pixel premultiplied(Color color);
Color unpremultiplied(Pixel pixel);

/// All zeros if they do not.
PixelRect overlap(PixelRect one, PixelRect other);

/// The memory behind a surface and its views.
struct PixelBuffer {
    Pixel* pixels = nullptr;
    std::size_t bytes = 0;  ///< Of a sparse one, what it costs the system.
};

/// A rectangle of pixels. Copies and views share them. Either side may be 0.
struct Surface {
    Pixel* pixels = nullptr;
    int width = 0;
    int height = 0;
    int stride = 0;       ///< In pixels, as GL_UNPACK_ROW_LENGTH.
    bool opaque = false;  ///< True promises that every alpha is 255.
    std::shared_ptr<const PixelBuffer> buffer;
    std::optional<PixelRect> painted;  ///< If it is known, a box outside which all is transparent.

    /// The pixels are not cleared.
    static Surface allocate(PixelSize size);
    static Surface filled(PixelSize size, Pixel pixel);

    [[nodiscard]] PixelSize size() const { return {width, height}; }
    [[nodiscard]] bool empty() const { return width == 0 || height == 0; }
    [[nodiscard]] std::size_t bytes() const { return sizeof(Pixel) * width * height; }
    [[nodiscard]] const Pixel* row(int y) const { return pixels + std::ptrdiff_t{y} * stride; }
    [[nodiscard]] Pixel* row(int y) { return pixels + std::ptrdiff_t{y} * stride; }
    [[nodiscard]] Pixel at(int x, int y) const { return row(y)[x]; }
    /// `part` must lie inside.
    [[nodiscard]] Surface view(PixelRect part) const;
};

using SurfacePtr = std::shared_ptr<const Surface>;

}  // namespace emaki
