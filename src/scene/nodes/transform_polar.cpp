// A transform's position and anchor by angle and radius, and moves in a circle.
#include "scene/nodes/transform_node.h"

namespace emaki {
namespace {

constexpr double kDegree = std::numbers::pi / 180;

struct Polar {
    double degrees = 0;
    double radius = 0;
};

/// The properties of the position, or those of the anchor.
struct PolarProps {
    Prop x;
    Prop around;
    Prop angle;
    Prop radius;
};

constexpr PolarProps kOfPosition{Prop::xpos, Prop::around, Prop::angle, Prop::radius};
constexpr PolarProps kOfAnchor{Prop::xanchor, Prop::anchoraround, Prop::anchorangle, Prop::anchorradius};

const PolarProps& props_of(Prop prop) {
    return prop == Prop::anchorangle || prop == Prop::anchorradius ? kOfAnchor : kOfPosition;
}

Polar polar_of(const Value& x, const Value& y, const Value& centre, Vec2 room) {
    const double across = x.position().in(room.x) - centre[0].position().in(room.x);
    const double up = centre[1].position().in(room.y) - y.position().in(room.y);
    return {std::fmod(std::atan2(across, up) / kDegree + 360, 360), std::hypot(across, up)};
}

/// The point `radius` from `centre` along one axis.
Value along(int axis, const Value& centre, double degrees, Position radius) {
    const double part = axis == 0 ? std::sin(degrees * kDegree) : -std::cos(degrees * kDegree);
    const Position from = centre[axis].position();
    // The sine of half a turn is not quite 0, and would put it a pixel out.
    const auto tidy = [](double number) { return std::round(number * 1e6) / 1e6; };
    return Position{tidy(from.pixels + radius.pixels * part), tidy(from.share + radius.share * part)};
}

}  // namespace

Value TransformNode::present_polar(Prop prop) const {
    const PolarProps& props = props_of(prop);
    const Vec2 room = props.x == Prop::xpos ? offered() : size();
    const Polar now = polar_of(present(props.x), present(props.x + 1), value(props.around), room);
    // At the centre any angle would do, and the one that it was given says which way it will go.
    if (prop == props.angle) return now.radius < 1e-3 ? value(prop).number() : now.degrees;
    const Value& given = value(prop);
    return props.x == Prop::xanchor && given.is(Value::Type::kFloat) ? given : Value(Position{now.radius, 0});
}

void TransformNode::move_polar(Prop prop, const Value& value) {
    const PolarProps& props = props_of(prop);
    move_polar(prop, prop == props.angle ? value : present_polar(props.angle),
               prop == props.radius ? value : present_polar(props.radius));
}

void TransformNode::place_polar() {
    for (const PolarProps& props : {kOfPosition, kOfAnchor}) {
        const Value& radius = settings()[props.radius];
        if (!radius.is_none()) move_polar(props.radius, settings()[props.angle].number(), radius);
    }
}

void TransformNode::move_polar(Prop prop, const Value& angle, const Value& radius) {
    const PolarProps& props = props_of(prop);
    Position arm = radius.position();
    if (props.x == Prop::xpos) arm = {arm.in(std::min(offered().x, offered().y)), 0};
    Settings& moved = motion().moved;
    moved.set(props.angle, angle);
    moved.set(props.radius, radius);
    for (int axis = 0; axis < 2; ++axis)
        move(props.x + axis, along(axis, this->value(props.around), angle.number(), arm));
}

void TransformNode::orbit(const Settings& from, const AtlMove& how, double progress) {
    const Settings& to = how.targets;
    for (const PolarProps& props : {kOfPosition, kOfAnchor}) {
        const Value centre = value(props.around);
        if (props.x == Prop::xanchor && centre.is_none()) continue;
        const auto end = [&](Prop prop) { return to.find(prop) != nullptr ? to[prop] : from[prop]; };
        const std::array places{from[props.x], from[props.x + 1], end(props.x), end(props.x + 1), centre[0], centre[1]};
        // Shares go round an ellipse that has the shape of the room, and so stay in it.
        const bool shares = to.find(props.radius) == nullptr &&
                            std::ranges::all_of(places, [](const Value& at) { return at.position().pixels == 0; });
        const Vec2 room = shares ? Vec2{1, 1} : props.x == Prop::xpos ? offered() : size();
        const Polar first = polar_of(places[0], places[1], centre, room);
        Polar last = polar_of(places[2], places[3], centre, room);
        if (const Value* radius = to.find(props.radius)) last.radius = radius->position().in(std::min(room.x, room.y));
        last.degrees = to[props.angle].number(last.degrees);
        if ((last.degrees - first.degrees) * how.turn < -1e-3) last.degrees += 360 * how.turn;
        const double degrees = std::lerp(first.degrees, last.degrees + 360 * how.circles * how.turn, progress);
        const double radius = std::lerp(first.radius, last.radius, progress);
        for (int axis = 0; axis < 2; ++axis)
            move(props.x + axis, along(axis, centre, degrees, shares ? Position{0, radius} : Position{radius, 0}));
    }
}

}  // namespace emaki
