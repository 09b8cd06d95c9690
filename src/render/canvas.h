#pragma once

#include <algorithm>
#include <cmath>

#include "base/geometry.h"

namespace emaki {

/// A game's fixed canvas, fitted to a window at one ratio, between black bars.
class Canvas {
public:
    Canvas() : Canvas({1, 1}, {1, 1}) {}
    /// `window` is in pixels. A side of 0, as of a minimised window, counts as 1.
    Canvas(PixelSize size, PixelSize window)
        : size_{std::max(size.width, 1), std::max(size.height, 1)},
          window_{std::max(window.width, 1), std::max(window.height, 1)},
          scale_(std::min(static_cast<float>(window_.width) / size_.width,
                          static_cast<float>(window_.height) / size_.height)) {
        box_.width = std::clamp(static_cast<int>(std::lround(size_.width * scale_)), 1, window_.width);
        box_.height = std::clamp(static_cast<int>(std::lround(size_.height * scale_)), 1, window_.height);
        box_.x = (window_.width - box_.width) / 2;
        box_.y = (window_.height - box_.height) / 2;
    }

    bool operator==(const Canvas&) const = default;
    [[nodiscard]] PixelSize size() const { return size_; }
    [[nodiscard]] PixelSize window() const { return window_; }
    /// Pixels for each canvas unit.
    [[nodiscard]] float scale() const { return scale_; }
    /// The part of the window that is not bars.
    [[nodiscard]] PixelRect box() const { return box_; }
    /// A point on a bar maps outside the canvas.
    [[nodiscard]] Vec2 to_canvas(Vec2 pixel) const {
        return {(pixel.x - box_.x) / scale_, (pixel.y - box_.y) / scale_};
    }
    [[nodiscard]] Vec2 to_window(Vec2 point) const { return {point.x * scale_ + box_.x, point.y * scale_ + box_.y}; }

private:
    PixelSize size_;
    PixelSize window_;
    float scale_;
    PixelRect box_;
};

}  // namespace emaki
