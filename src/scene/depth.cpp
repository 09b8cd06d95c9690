#include "scene/depth.h"

namespace emaki {
namespace {

/// Each side of a texture, in the canvas's pixels.
constexpr float kLongestSide = 2560;

/// The affine map that agrees with `map` at and around `point` of the plane z = 0.
Affine flat_near(const Matrix4& map, Vec2 point) {
    const Vec3 at{point.x, point.y, 0};
    const double w = std::max(map.coordinate(3, at), 1e-3);
    const auto place = [&](int row) { return map.coordinate(row, at) / w; };
    const auto slope = [&](int row, int column) {
        return static_cast<float>((map.at(row, column) - place(row) * map.at(3, column)) / w);
    };
    const Vec2 shift{static_cast<float>(place(0)), static_cast<float>(place(1))};
    return Affine{slope(0, 0), slope(0, 1), slope(1, 0), slope(1, 1), shift}.moved(point * -1);
}

/// In half octaves, so that a model in motion keeps its textures.
float resolution_for(const Affine& map, Vec2 size) {
    const float scale = std::max({std::hypot(map.xx, map.yx), std::hypot(map.xy, map.yy), 0.01F});
    const float wanted = std::exp2(std::ceil(2 * std::log2(scale) - 0.01F) / 2);
    return std::min({wanted, 2.0F, kLongestSide / std::max({size.x, size.y, 1.0F})});
}

}  // namespace

Depth Depth::of(const Paint& paint) {
    if (paint.depth == nullptr) return {.to_world = Matrix4::of(paint.transform)};
    Depth depth = *paint.depth;
    depth.to_world = depth.to_world * Matrix4::of(depth.from_paint * paint.transform);
    return depth;
}

bool Depth::enter(Paint& paint) {
    constexpr double kLeastTilt = 1e-7;
    const Matrix4 map = world_to_canvas * to_world;
    tilted = std::abs(map.at(3, 0)) + std::abs(map.at(3, 1)) > kLeastTilt;
    paint.transform = tilted ? Affine() : flat_near(map, {});
    paint.depth = this;
    const double distance = map.at(3, 3) * (lens ? lens->plane : 1);
    if (lens && (distance < lens->near || distance > lens->far)) {
        // What is on it may stand off it, and so be in sight.
        tilted = true;
        paint.transform = {};
    }
    const auto inverse = paint.transform.inverse();
    from_paint = inverse.value_or(Affine());
    return inverse.has_value();
}

void draw_in_depth(Node& child, DrawPass& pass, const Paint& paint) {
    const bool passes_on = child.kind() == NodeKind::kTransform || child.kind() == NodeKind::kLayer;
    if (paint.depth == nullptr || !paint.depth->tilted || passes_on) return child.draw(pass, paint);
    Model model{.bounds = Rect::of_size(child.size())};
    draw_model(model, pass, paint, [&](int /*texture*/, const Paint& flat) { child.draw(pass, flat); });
}

void draw_model(Model& model, DrawPass& pass, const Paint& paint,
                const std::function<void(int texture, const Paint& flat)>& draw_texture) {
    const Depth depth = Depth::of(paint);
    model.to_canvas = depth.world_to_canvas * depth.to_world;
    const Vec2 centre = model.bounds.center();
    if (!depth.lens) {
        for (int column = 0; column < 4; ++column) model.to_canvas.at(2, column) = 0;
    } else if (model.to_canvas.coordinate(3, {centre.x, centre.y, 0}) * depth.lens->plane > depth.lens->far) {
        return;
    }
    const Affine nearest = flat_near(model.to_canvas, centre);
    model.resolution = resolution_for(nearest, model.bounds.size());
    const Rect visible = pass.painter.visible_bounds();
    const std::size_t first_listener = pass.listeners != nullptr ? pass.listeners->size() : 0;

    const Paint flat{.transform = model.to_texture(), .nearest = paint.nearest, .subpixel = paint.subpixel};
    pass.painter.begin_group(model.bounds, paint, {.kind = GroupEffect::Kind::kModel, .model = &model});
    for (int texture = 0; texture < model.textures; ++texture) {
        if (texture > 0) pass.painter.next_layer();
        draw_texture(texture, flat);
    }
    pass.painter.end_group();

    if (pass.listeners == nullptr) return;
    const Affine from_texture = nearest * flat.transform.inverse().value_or(Affine());
    for (Listener& listener : std::span(*pass.listeners).subspan(first_listener)) {
        listener.to_canvas = from_texture * listener.to_canvas;
        listener.visible = from_texture.bounds(listener.visible).intersection(visible);
    }
}

}  // namespace emaki
