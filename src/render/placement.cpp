#include "render/placement.h"

#include <array>
#include <span>

namespace emaki {
namespace {

/// Beyond any target, yet near enough for a float to hold whole pixels.
constexpr double kFarPixels = 1 << 22;

Rect between(double x0, double y0, double x1, double y1) {
    const auto near = [](double value) { return static_cast<float>(std::clamp(value, -kFarPixels, kFarPixels)); };
    const Vec2 low{near(std::min(x0, x1)), near(std::min(y0, y1))};
    return Rect::at(low, Vec2{near(std::max(x0, x1)), near(std::max(y0, y1))} - low);
}

std::array<Vec2, 4> corners(const Rect& box) {
    return {{box.corner(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

Rect bounds(const Polygon& polygon, const Affine& transform) {
    Vec2 low = transform.apply(polygon.front());
    Vec2 high = low;
    for (const Vec2 corner : polygon) {
        const Vec2 point = transform.apply(corner);
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return Rect::at(low, high - low);
}

double cross(Vec2 a, Vec2 b) { return double{a.x} * b.y - double{a.y} * b.x; }

/// Keeps what lies inside a clockwise `window`.
void cut_to(std::span<const Vec2> window, Polygon& polygon) {
    for (std::size_t side = 0; side < window.size(); ++side) {
        const Vec2 from = window[side];
        const Vec2 along = window[(side + 1) % window.size()] - from;
        const auto depth = [&](Vec2 point) { return cross(along, point - from); };
        if (std::ranges::all_of(polygon, [&](Vec2 point) { return depth(point) >= 0; })) continue;
        const std::size_t count = polygon.size();
        for (std::size_t index = 0; index < count; ++index) {
            const Vec2 here = polygon[index];
            const Vec2 next = polygon[(index + 1) % count];
            const bool inside = depth(here) >= 0;
            if (inside) polygon.push_back(here);
            if (inside == (depth(next) >= 0)) continue;
            // Always from the inside, so that tiles which share the edge get the same point.
            const Vec2 in = inside ? here : next;
            const Vec2 out = inside ? next : here;
            polygon.push_back(in + (out - in) * static_cast<float>(depth(in) / (depth(in) - depth(out))));
        }
        polygon.erase(polygon.begin(), polygon.begin() + static_cast<std::ptrdiff_t>(count));
    }
}

bool is_whole(float value) { return value == std::floor(value); }

/// True of flips and quarter turns too.
bool keeps_the_grid(const Affine& t) {
    return (std::abs(t.xx) == 1 && std::abs(t.yy) == 1 && t.xy == 0 && t.yx == 0) ||
           (std::abs(t.xy) == 1 && std::abs(t.yx) == 1 && t.xx == 0 && t.yy == 0);
}

bool is_finite(const Affine& t) { return std::isfinite(t.xx + t.xy + t.yx + t.yy + t.shift.x + t.shift.y); }

}  // namespace

Rect whole_texels(const Rect& area) {
    constexpr float kSlack = 1.0F / 64;
    const Vec2 low{std::floor(area.x + kSlack), std::floor(area.y + kSlack)};
    return {low.x, low.y, std::max(std::ceil(area.right() - kSlack) - low.x, 1.0F),
            std::max(std::ceil(area.bottom() - kSlack) - low.y, 1.0F)};
}

Placement::Placement(const Rect& source, const Rect& target, const Affine& transform, float scale, bool whole_pixels)
    : source_(source), upright_(transform.xy == 0 && transform.yx == 0) {
    const bool snap = whole_pixels && is_whole(scale) && keeps_the_grid(transform);
    if (upright_) {
        const auto edge = [&](double shift, double factor, double at) {
            const double pixels = (shift + factor * at) * scale;
            return snap ? snap_edge(pixels) : pixels;
        };
        left_ = edge(transform.shift.x, transform.xx, target.x);
        right_ = edge(transform.shift.x, transform.xx, double{target.x} + target.width);
        top_ = edge(transform.shift.y, transform.yy, target.y);
        bottom_ = edge(transform.shift.y, transform.yy, double{target.y} + target.height);
        const Vec2 step{static_cast<float>((right_ - left_) / source.width),
                        static_cast<float>((bottom_ - top_) / source.height)};
        const Vec2 corner{static_cast<float>(left_), static_cast<float>(top_)};
        to_pixels_ = Affine{step.x, 0, 0, step.y, corner}.moved(source.corner() * -1);
    } else {
        Affine placed = Affine::scaling({scale, scale}) * transform;
        if (snap)
            placed.shift = {static_cast<float>(snap_edge(placed.shift.x)),
                            static_cast<float>(snap_edge(placed.shift.y))};
        const Affine stretch{target.width / source.width, 0, 0, target.height / source.height, target.corner()};
        to_pixels_ = placed * stretch.moved(source.corner() * -1);
    }
    const auto inverse = to_pixels_.inverse();
    to_texels_ = inverse.value_or(Affine{});
    empty_ = !inverse || source.empty() || target.empty() || !is_finite(to_pixels_) || !is_finite(to_texels_);
}

bool Placement::exact() const {
    return keeps_the_grid(to_pixels_) && is_whole(to_pixels_.shift.x) && is_whole(to_pixels_.shift.y);
}

Rect Placement::cover(const Rect& part) const {
    if (empty_) return {};
    if (!upright_) {
        const Rect box = to_pixels_.bounds(part);
        return between(std::floor(box.x), std::floor(box.y), std::ceil(box.right()), std::ceil(box.bottom()));
    }
    const auto x = [&](float texel) {
        return snap_edge(left_ +
                         (right_ - left_) * (double{texel} - source_.x) / (double{source_.right()} - source_.x));
    };
    const auto y = [&](float texel) {
        return snap_edge(top_ +
                         (bottom_ - top_) * (double{texel} - source_.y) / (double{source_.bottom()} - source_.y));
    };
    return between(x(part.x), y(part.y), x(part.right()), y(part.bottom()));
}

void Placement::outline(const Rect& part, Polygon& polygon) const {
    polygon.clear();
    for (const Vec2 corner : corners(part)) polygon.push_back(to_pixels_.apply(corner));
}

Clip Clip::within(const Placement& area) const {
    Clip inner = within(area.cover());
    if (inner.box_.empty()) return inner;
    if (area.upright()) {
        inner.asked_ = asked_ ? asked_->intersection(area.cover()) : area.cover();
        return inner;
    }
    Polygon& sides = inner.turned_;
    area.outline(area.source(), sides);
    if (cross(sides[1] - sides[0], sides[2] - sides[1]) < 0) std::ranges::reverse(sides);
    cut_to(turned_, sides);
    // A corner on the other clip's edge comes out twice, and the side between the two would point anywhere.
    const auto same = [](Vec2 a, Vec2 b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) < 0.05F; };
    sides.erase(std::unique(sides.begin(), sides.end(), same), sides.end());
    if (sides.size() > 1 && same(sides.front(), sides.back())) sides.pop_back();
    return sides.size() < 3 ? Clip(Rect{}) : inner;
}

Clip Clip::within(const Rect& target) const {
    Clip inner = *this;
    inner.box_ = box_.intersection(target);
    return inner;
}

void Clip::cut(const Placement& placement, const Rect& part, Polygon& polygon) const {
    if (placement.upright()) {
        const auto inside = corners(placement.cover(part).intersection(box_));
        polygon.assign(inside.begin(), inside.end());
    } else {
        placement.outline(part, polygon);
        cut_to(corners(box_), polygon);
    }
    cut_to(turned_, polygon);
}

Rect Clip::spared(const Rect& texels, const Affine& to_texels) const {
    Rect left = texels;
    if (asked_) {
        const Rect centres{asked_->x + 0.5F, asked_->y + 0.5F, asked_->width - 1, asked_->height - 1};
        left = left.intersection(whole_texels(to_texels.bounds(centres)));
    }
    if (turned()) left = left.intersection(whole_texels(bounds(turned_, to_texels)));
    return left.empty() ? texels : left;
}

}  // namespace emaki
