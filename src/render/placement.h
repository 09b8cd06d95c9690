#pragma once

#include <cmath>
#include <vector>

#include "base/geometry.h"

namespace emaki {

/// Convex, in pixels.
using Polygon = std::vector<Vec2>;

/// The pixel boundary nearest to an edge. Edges that differ by a rounding error agree even at half a pixel, which is
/// where ordinary scales put them.
inline double snap_edge(double pixels) { return std::floor(pixels + (0.5 + 1.0 / 1024)); }

inline bool encloses(const Rect& outer, const Rect& inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
}

/// The whole texels that `area` reaches into by more than a rounding error; at least one.
Rect whole_texels(const Rect& area);

/// Where a box of texels lands among the pixels.
class Placement {
public:
    /// `transform` takes `target` to the canvas, and `scale` takes that to pixels. With `whole_pixels`, what is neither
    /// zoomed nor turned is moved onto them, if the scale is whole.
    Placement(const Rect& source, const Rect& target, const Affine& transform, float scale, bool whole_pixels);
    /// For a box that has no texels.
    Placement(const Rect& box, const Affine& transform, float scale)
        : Placement({0, 0, 1, 1}, box, transform, scale, false) {}

    /// Flat, or not made of finite numbers.
    [[nodiscard]] bool empty() const { return empty_; }
    [[nodiscard]] bool upright() const { return upright_; }
    /// Each pixel is one texel.
    [[nodiscard]] bool exact() const;
    [[nodiscard]] const Affine& to_pixels() const { return to_pixels_; }
    [[nodiscard]] const Affine& to_texels() const { return to_texels_; }

    /// Whole pixels: if upright, those whose centres `part` of the source covers; else all that it may touch.
    [[nodiscard]] Rect cover(const Rect& part) const;
    [[nodiscard]] Rect cover() const { return cover(source_); }
    void outline(const Rect& part, Polygon& polygon) const;
    [[nodiscard]] const Rect& source() const { return source_; }

private:
    Rect source_;
    Affine to_pixels_;
    Affine to_texels_;
    bool upright_;
    bool empty_ = false;
    // Of the source's sides. They are kept in full, so that neighbours agree on the edge between them.
    double left_ = 0;
    double top_ = 0;
    double right_ = 0;
    double bottom_ = 0;
};

/// The pixels that may be drawn.
class Clip {
public:
    /// All of a target.
    explicit Clip(const Rect& target) : box_(target) {}

    /// Within an author's clip too.
    [[nodiscard]] Clip within(const Placement& area) const;
    /// Within a smaller target.
    [[nodiscard]] Clip within(const Rect& target) const;

    [[nodiscard]] const Rect& box() const { return box_; }
    [[nodiscard]] bool turned() const { return !turned_.empty(); }
    /// Fills `polygon` with what shows of `part` of the source.
    void cut(const Placement& placement, const Rect& part, Polygon& polygon) const;
    /// `texels`, less those that an author's clip takes away: filtering must not bring them back.
    [[nodiscard]] Rect spared(const Rect& texels, const Affine& to_texels) const;

private:
    Rect box_;
    std::optional<Rect> asked_;  // The upright clips, without the target.
    Polygon turned_;             // The turned ones.
};

}  // namespace emaki
