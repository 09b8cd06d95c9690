// The geometry of a transform, in the order that its properties apply: tile, pan, crop, size, zoom, rotate.
#include <fmt/core.h>

#include "base/errors.h"
#include "scene/nodes/transform_node.h"
#include "scene/stage.h"

namespace emaki {

std::optional<Rect> TransformNode::crop_box(Vec2 size) const {
    const bool relative = value(Prop::crop_relative).is_none() || value(Prop::crop_relative).truthy();
    const auto point = [&](const Value& box, int first) {
        Vec2 at;
        for (int axis = 0; axis < 2; ++axis) {
            at[axis] = static_cast<float>(box[first + axis].position().in(relative ? size[axis] : 1));
        }
        return at;
    };
    if (const Value& crop = value(Prop::crop); !crop.is_none()) {
        if (crop.items().size() != 4)
            throw GameError(fmt::format("'crop' takes four numbers, not {}", crop.describe()));
        return Rect::at(point(crop, 0), point(crop, 2));
    }
    if (value(Prop::corner1).is_none() || value(Prop::corner2).is_none()) return std::nullopt;
    const Vec2 first = point(value(Prop::corner1), 0);
    return Rect::at(first, point(value(Prop::corner2), 0) - first);
}

Vec2 TransformNode::fit_scale(Vec2 size, Vec2 room) const {
    if (size.x <= 0 || size.y <= 0) return {1, 1};
    const Value& most = value(Prop::maxsize);
    const std::string_view fit = most.is_none() ? value(Prop::fit).text() : "contain";
    std::optional<float> wanted[2];
    for (int axis = 0; axis < 2; ++axis) {
        const Value& length = most.is_none() ? value(Prop::xsize + axis) : most[axis];
        if (!length.is_none()) wanted[axis] = static_cast<float>(length.position().in(room[axis])) / size[axis];
    }
    if (!wanted[0] && !wanted[1]) {
        if (fit.empty()) return {1, 1};
        wanted[0] = room.x / size.x;
        wanted[1] = room.y / size.y;
    }
    if (fit.empty() || fit == "fill") return {wanted[0].value_or(1), wanted[1].value_or(1)};
    const auto [less, more] =
        std::minmax({wanted[0].value_or(wanted[1].value_or(1)), wanted[1].value_or(wanted[0].value_or(1))});
    if (fit == "contain") return {less, less};
    if (fit == "cover") return {more, more};
    if (fit == "scale-down") return Vec2{1, 1} * std::min(less, 1.0F);
    if (fit == "scale-up") return Vec2{1, 1} * std::max(more, 1.0F);
    throw GameError(fmt::format("'{}' is not a way to fit", fit));
}

Vec2 TransformNode::measure_shape(Vec2 room) {
    constexpr float kMostTiles = 256;
    if (!shape_) shape_ = std::make_unique<Shape>();
    Shape& shape = *shape_;
    shape = {.matrix_source = shape.matrix_source, .matrix = shape.matrix};
    Vec2 child_room = room;
    for (int axis = 0; axis < 2; ++axis) {
        const Value& length = value(Prop::xsize + axis);
        if (!length.is_none()) child_room[axis] = static_cast<float>(length.position().in(room[axis]));
    }
    const Vec2 tile = child() != nullptr ? lay_out(*child(), child_room) : Vec2{};
    Vec2 size;
    for (int axis = 0; axis < 2; ++axis) {
        shape.tiles[axis] = static_cast<int>(std::clamp(amount(Prop::xtile + axis, 1), 0.0F, kMostTiles));
        size[axis] = tile[axis] * shape.tiles[axis];
        if (value(Prop::xpan + axis).is_none()) continue;
        const float turns = amount(Prop::xpan + axis, 0) / 360;
        shape.origin[axis] = -tile[axis] * (turns - std::floor(turns));
        // A panorama is one picture wide, however it is tiled.
        size[axis] = tile[axis];
        shape.tiles[axis] = 2;
        shape.cropped = true;
    }
    if (const auto crop = crop_box(size)) {
        shape.origin = shape.origin - crop->corner();
        size = crop->size();
        shape.cropped = true;
    }
    shape.inner_size = size;

    Vec2 scale = fit_scale(size, room);
    Vec2 mirror_shift;
    for (int axis = 0; axis < 2; ++axis) {
        scale[axis] *= amount(Prop::zoom, 1) * amount(Prop::xzoom + axis, 1);
        size[axis] *= std::abs(scale[axis]);
        if (scale[axis] < 0) mirror_shift[axis] = size[axis];
    }
    shape.to_node = Affine::translation(mirror_shift) * Affine::scaling(scale);
    const Vec2 zoomed_size = size;
    Affine turn;
    if (const Value& degrees = value(Prop::rotate); !degrees.is_none() && !value(Prop::perspective).truthy()) {
        turn = Affine::rotation(degrees.number());
        const float diagonal = std::hypot(size.x, size.y);
        const bool padded = value(Prop::rotate_pad).is_none() || value(Prop::rotate_pad).truthy();
        size = padded ? Vec2{diagonal, diagonal} : turn.bounds(Rect::of_size(size)).size();
        turn = Affine::translation(size * 0.5F) * turn.moved(zoomed_size * -0.5F);
        shape.to_node = turn * shape.to_node;
    }
    if (const Value& given = value(Prop::matrixcolor); given != shape.matrix_source) {
        shape.matrix.reset();
        if (!given.is_none()) {
            const Value cells = stage().hooks.transforms.color_matrix(given);
            ColorMatrix& matrix = shape.matrix.emplace();
            for (std::size_t cell = 0; cell < matrix.size(); ++cell)
                matrix[cell] = static_cast<float>(cells[cell].number());
        }
        shape.matrix_source = given;
    }
    if (has_any(Prop::perspective, Prop::matrixtransform)) measure_space(shape, zoomed_size, turn, size);
    if (has_any(Prop::blend, Prop::shader) || !value(Prop::uniforms).is_none() || !value(Prop::effect).is_none())
        measure_model(shape, room);
    return size;
}

bool TransformNode::has_any(Prop first, Prop last) const {
    const auto has = [&](const Settings& given) {
        return std::ranges::any_of(given.entries(),
                                   [&](const Setting& entry) { return entry.prop >= first && entry.prop <= last; });
    };
    return has(settings()) || (motion_ && (has(motion_->moved) || has(motion_->inherited)));
}

void TransformNode::paint_shape(DrawPass& pass, const Paint& paint) {
    const Shape& shape = *shape_;
    Paint inner = paint;
    inner.alpha *= std::clamp(amount(Prop::alpha, 1), 0.0F, 1.0F);
    inner.additive = 1 - (1 - paint.additive) * (1 - std::clamp(amount(Prop::additive, 0), 0.0F, 1.0F));
    inner.subpixel = paint.subpixel || value(Prop::subpixel).truthy();
    if (!value(Prop::nearest).is_none()) inner.nearest = value(Prop::nearest).truthy();
    ColorMatrix matrix{};
    if (shape.matrix) {
        matrix = paint.matrix != nullptr ? multiply(*paint.matrix, *shape.matrix) : *shape.matrix;
        inner.matrix = &matrix;
    }
    if (inner.alpha <= 0 && is_inert(*child())) return;

    const auto paint_placed = [&] {
        // A clip or a blur works on what is flat.
        const bool tilted = inner.depth != nullptr && inner.depth->tilted;
        shape.model || (tilted && (shape.cropped || amount(Prop::blur, 0) > 0)) ? paint_model(pass, inner)
                                                                                : paint_contents(pass, inner);
    };
    if (shape.space) {
        Depth depth = own_depth(paint);
        if (depth.enter(inner)) paint_placed();
    } else {
        inner.transform = paint.transform * shape.to_node;
        paint_placed();
    }
}

void TransformNode::paint_contents(DrawPass& pass, const Paint& paint) {
    const Shape& shape = *shape_;
    Paint inner = paint;
    const Rect box = Rect::of_size(shape.inner_size);
    const float blur = amount(Prop::blur, 0);
    if (blur > 0) {
        pass.painter.begin_group(box, inner, {GroupEffect::Kind::kBlur, blur});
        inner = {
            .transform = inner.transform, .nearest = inner.nearest, .subpixel = inner.subpixel, .depth = inner.depth};
    }
    if (shape.cropped) pass.painter.push_clip(box, inner.transform);
    const Vec2 tile = child()->size();
    for (int row = 0; row < shape.tiles[1]; ++row) {
        for (int column = 0; column < shape.tiles[0]; ++column) {
            Paint moved = inner;
            moved.transform = inner.transform.moved(shape.origin + Vec2{column * tile.x, row * tile.y});
            draw_in_depth(*child(), pass, moved);
        }
    }
    if (shape.cropped) pass.painter.pop_clip();
    if (blur > 0) pass.painter.end_group();
}

}  // namespace emaki
