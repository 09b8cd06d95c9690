// What a transform does on the 3D stage: as a camera, or as something in front of one.
#include <fmt/core.h>

#include "base/errors.h"
#include "scene/nodes/transform_node.h"
#include "scene/stage.h"

namespace emaki {
namespace {

constexpr double kDegreesPerRadian = 180 / std::numbers::pi;

Vec3 triple(const Value& value) { return {value[0].number(), value[1].number(), value[2].number()}; }

/// About x, then y, then z.
Matrix4 rotation(Vec3 degrees) {
    return Matrix4::rotation(2, degrees[2]) * Matrix4::rotation(1, degrees[1]) * Matrix4::rotation(0, degrees[0]);
}

/// Turns the z axis from `from` towards `to`, and keeps the x axis level.
Matrix4 facing(Vec3 from, Vec3 to) {
    const Vec3 way{to[0] - from[0], to[1] - from[1], to[2] - from[2]};
    return rotation({-std::atan2(way[1], std::hypot(way[0], way[2])) * kDegreesPerRadian,
                     std::atan2(way[0], way[2]) * kDegreesPerRadian, 0});
}

/// Its w is 1 on the plane z = 0, and its z is -w at the lens's near limit.
Matrix4 projection(const Lens& lens, Vec2 centre) {
    const double shrink = -1 / lens.plane;
    return {{1, 0, centre.x * shrink, 0, 0, 1, centre.y * shrink, 0, 0, 0, shrink, 1 + 2 * lens.near * shrink, 0, 0,
             shrink, 1}};
}

}  // namespace

void TransformNode::measure_space(Shape& shape, Vec2 zoomed_size, const Affine& turn, Vec2 size) {
    if (!value(Prop::perspective).truthy() && amount(Prop::zpos, 0) == 0 &&
        std::ranges::all_of(std::array{Prop::xrotate, Prop::yrotate, Prop::zrotate, Prop::orientation, Prop::point_to,
                                       Prop::matrixtransform},
                            [&](Prop prop) { return value(prop).is_none(); })) {
        return;
    }
    Space& space = *(shape.space = std::make_unique<Space>());
    const auto pivot = [&](Vec2 box) {
        const Value& given = value(Prop::matrixanchor);
        const auto along = [&](int axis) {
            return given.is_none() ? box[axis] / 2 : given[axis].position().in(box[axis]);
        };
        return Vec3{along(0), along(1), 0};
    };
    space.pivot = pivot(zoomed_size);
    space.own_turn = rotation({amount(Prop::xrotate, 0), amount(Prop::yrotate, 0), amount(Prop::zrotate, 0)}) *
                     rotation(triple(value(Prop::orientation)));
    space.flat_turn = turn;
    if (const Value& given = value(Prop::matrixtransform); !given.is_none()) {
        const Value cells = stage().hooks.transforms.color_matrix(given);
        for (std::size_t cell = 0; cell < space.matrix.cells.size(); ++cell)
            space.matrix.cells[cell] = cells[cell].number();
        space.matrix = space.matrix.about(pivot(size));
    }
    if (!value(Prop::perspective).truthy()) return;
    const Vec3 distances = triple(stage().hooks.transforms.perspective_planes(value(Prop::perspective)));
    if (distances[1] <= 0) throw GameError(fmt::format("'perspective' needs a distance above 0, not {}", distances[1]));
    space.lens = {distances[0], distances[1], distances[2]};
}

Depth TransformNode::camera_depth(const Paint& paint) const {
    const Space& space = *shape_->space;
    const Lens lens = space.lens.value_or(Lens());
    const Vec2 centre = size() * 0.5F;
    Placement place = own_placement();
    place.subpixel = true;
    const Vec2 moved = place.corner(size(), offered());
    const Vec3 rest{centre.x, centre.y, lens.plane};
    const Vec3 eye{rest[0] + moved.x, rest[1] + moved.y, rest[2] + amount(Prop::zpos, 0)};
    Matrix4 aim = Matrix4::rotation(2, amount(Prop::rotate, 0)) * space.own_turn;
    // A camera looks down its z axis.
    if (const Value& target = value(Prop::point_to); target.is(Value::Type::kList))
        aim = facing(triple(target), eye) * aim;
    const Matrix4 view = space.matrix * Matrix4::translation(rest) * aim.transposed() *
                         Matrix4::translation({-eye[0], -eye[1], -eye[2]});
    const Depth outer = Depth::of(paint);
    return {.world_to_canvas = outer.world_to_canvas * outer.to_world * projection(lens, centre) * view,
            .to_world = Matrix4::of(shape_->to_node),
            .lens = lens,
            .eye = eye,
            .sorted = uniform("gl_depth").truthy()};
}

Depth TransformNode::own_depth(const Paint& paint) const {
    const Space& space = *shape_->space;
    if (space.lens) return camera_depth(paint);
    Depth depth = Depth::of(paint);
    const double z = amount(Prop::zpos, 0);
    if (depth.lens && value(Prop::zzoom).truthy()) {
        const auto scale = static_cast<float>(1 - z / depth.lens->plane);
        depth.to_world =
            depth.to_world * Matrix4::of(Affine::scaling({scale, scale})).about({size().x / 2, size().y / 2, 0});
    }
    depth.to_world = depth.to_world * space.matrix * Matrix4::translation({0, 0, z}) * Matrix4::of(space.flat_turn);
    Matrix4 turn = space.own_turn;
    if (const Value& target = value(Prop::point_to); target.is(Value::Type::kList) || (target.truthy() && depth.lens)) {
        turn = turn *
               facing(depth.to_world.apply(space.pivot), target.is(Value::Type::kList) ? triple(target) : depth.eye);
    }
    const Affine zoom = space.flat_turn.inverse().value_or(Affine()) * shape_->to_node;
    depth.to_world = depth.to_world * turn.about(space.pivot) * Matrix4::of(zoom);
    return depth;
}

double TransformNode::nearness() const {
    const Node* inner = child();
    const bool nested = inner != nullptr && inner->kind() == NodeKind::kTransform;
    return amount(Prop::zpos, 0) + (nested ? static_cast<const TransformNode*>(inner)->nearness() : 0);
}

}  // namespace emaki
