#include "scene/hit_tester.h"

#include "base/scoped_value.h"
#include "image/surface_cache.h"
#include "scene/stage.h"

namespace emaki {

HitTester::Finding HitTester::find(Stage& stage, Node& root, Vec2 point, Filter is_hidden) {
    HitTester hit_tester(stage, point, std::move(is_hidden));
    hit_tester.clips_.push_back(Rect::of_size(root.size()));
    const ScopedValue under_way(stage.hit_tester, &hit_tester);
    DrawPass pass{hit_tester};
    root.draw(pass, {});
    return std::move(hit_tester.found_);
}

bool HitTester::enter(Node& node, const Painter& painter, const Paint& paint) {
    if (is_hidden_(node)) return false;
    const Rect box = Rect::of_size(node.size());
    open_.push_back({node.shared_from_this(), paint.transform.bounds(box)});
    // The gaps between letters count as text, and a button counts even if it draws nothing.
    const bool whole = node.kind() == NodeKind::kText || node.kind() == NodeKind::kInput || !node.focus_boxes().empty();
    if (whole && &painter == this && inside(box, paint)) found_ = {open_};
    return true;
}

std::optional<Vec2> HitTester::inside(const Rect& box, const Paint& paint) const {
    const auto inverse = paint.transform.inverse();
    if (!inverse || paint.alpha <= 0 || !visible_bounds().contains(point_)) return std::nullopt;
    const Vec2 local = inverse->apply(point_);
    return box.contains(local) ? std::optional(local) : std::nullopt;
}

void HitTester::picture(PictureHandle& picture, const Paint& paint) {
    const PixelSize size = stage_.surfaces.size_of(picture.key());
    const Rect whole{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    this->picture(picture, whole, whole, paint);
}

void HitTester::picture(PictureHandle& picture, const Rect& source, const Rect& target, const Paint& paint) {
    const std::optional<Vec2> local = inside(target, paint);
    if (!local) return;
    const SurfacePtr surface = stage_.surfaces.resolve(picture.key());
    const auto x = static_cast<int>(source.x + (local->x - target.x) * source.width / target.width);
    const auto y = static_cast<int>(source.y + (local->y - target.y) * source.height / target.height);
    if (x >= 0 && y >= 0 && x < surface->width && y < surface->height && surface->at(x, y) != 0)
        found_ = {open_, picture.key()};
}

void HitTester::pixels(const std::shared_ptr<const Surface>& /*surface*/, const Rect& target, const Paint& paint) {
    if (inside(target, paint)) found_ = {open_};
}

void HitTester::solid(const Rect& box, Color color, const Paint& paint) {
    if (color.a > 0 && inside(box, paint)) found_ = {open_};
}

void HitTester::push_clip(const Rect& box, const Affine& transform) {
    clips_.push_back(visible_bounds().intersection(transform.bounds(box)));
}

}  // namespace emaki
