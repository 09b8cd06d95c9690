#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace emaki {

/// A point, an offset or a size, in canvas units. Axis 0 is x and axis 1 is y.
struct Vec2 {
    float x = 0;
    float y = 0;

    float& operator[](int axis) { return axis == 0 ? x : y; }
    float operator[](int axis) const { return axis == 0 ? x : y; }
    bool operator==(const Vec2&) const = default;
    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect at(Vec2 corner, Vec2 size) { return {corner.x, corner.y, size.x, size.y}; }
    static Rect of_size(Vec2 size) { return at({}, size); }

    bool operator==(const Rect&) const = default;
    [[nodiscard]] Vec2 corner() const { return {x, y}; }
    [[nodiscard]] Vec2 size() const { return {width, height}; }
    [[nodiscard]] Vec2 center() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] bool empty() const { return !(width > 0 && height > 0); }
    [[nodiscard]] bool contains(Vec2 p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
    [[nodiscard]] Rect intersection(const Rect& other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
                std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
    }
};

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

/// Maps (x, y) to (xx x + xy y, yx x + yy y) + shift. The y axis points down.
struct Affine {
    float xx = 1;
    float xy = 0;
    float yx = 0;
    float yy = 1;
    Vec2 shift;

    static Affine translation(Vec2 by) { return {1, 0, 0, 1, by}; }
    static Affine scaling(Vec2 by) { return {by.x, 0, 0, by.y, {}}; }
    /// Clockwise on screen. Quarter turns are exact.
    static Affine rotation(double degrees) {
        const double radians = degrees * std::numbers::pi / 180;
        const bool quarter = std::fmod(degrees, 90) == 0;
        const auto cosine = static_cast<float>(quarter ? std::round(std::cos(radians)) : std::cos(radians));
        const auto sine = static_cast<float>(quarter ? std::round(std::sin(radians)) : std::sin(radians));
        return {cosine, -sine, sine, cosine, {}};
    }

    bool operator==(const Affine&) const = default;
    [[nodiscard]] Vec2 apply(Vec2 p) const { return {xx * p.x + xy * p.y + shift.x, yx * p.x + yy * p.y + shift.y}; }
    /// `inner` is applied first.
    Affine operator*(const Affine& inner) const {
        return {xx * inner.xx + xy * inner.yx, xx * inner.xy + xy * inner.yy, yx * inner.xx + yy * inner.yx,
                yx * inner.xy + yy * inner.yy, apply(inner.shift)};
    }
    /// The same as `*this * translation(by)`.
    [[nodiscard]] Affine moved(Vec2 by) const { return {xx, xy, yx, yy, apply(by)}; }
    [[nodiscard]] std::optional<Affine> inverse() const {
        const float determinant = xx * yy - xy * yx;
        if (determinant == 0) return std::nullopt;
        const Affine linear{yy / determinant, -xy / determinant, -yx / determinant, xx / determinant, {}};
        return linear.moved({-shift.x, -shift.y});
    }
    /// The smallest upright box around the mapped `box`.
    [[nodiscard]] Rect bounds(const Rect& box) const {
        const Vec2 size{std::abs(xx * box.width) + std::abs(xy * box.height),
                        std::abs(yx * box.width) + std::abs(yy * box.height)};
        return Rect::at(apply(box.center()) - size * 0.5F, size);
    }
};

}  // namespace emaki
