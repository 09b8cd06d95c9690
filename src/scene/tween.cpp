#include "scene/tween.h"

#include <algorithm>
#include <cmath>

namespace emaki {
namespace {

Value as_floats(const Value& value) {
    if (value.is_number() && !value.is(Value::Type::kBool)) return value.number();
    if (!value.is(Value::Type::kList)) return value;
    std::vector<Value> items;
    for (const Value& item : value.items()) items.push_back(as_floats(item));
    return items;
}

}  // namespace

Value mixable(Prop prop, const Value& value) {
    const bool plain = property_info(prop).type == PropType::kNumber || prop == Prop::orientation ||
                       prop == Prop::point_to || prop == Prop::perspective || prop == Prop::uniforms;
    return plain ? as_floats(value) : value;
}

void make_mixable(Settings& settings) {
    Settings result;
    for (const Setting& entry : settings.entries())
        result.set(entry.prop, mixable(entry.prop, entry.value), entry.prefix);
    settings = std::move(result);
}

Value mix(const TransformHooks& hooks, const Value& from, const Value& to, double t) {
    using enum Value::Type;
    if (from.is(kFloat) && to.is(kFloat)) return std::lerp(from.number(), to.number(), t);
    if (from.is_number() && to.is_number() && !from.is(kBool) && !to.is(kBool)) {
        const Position a = from.position();
        const Position b = to.position();
        return Position{std::lerp(a.pixels, b.pixels, t), std::lerp(a.share, b.share, t)};
    }
    if (to.is(kList) && from.items().size() == to.items().size()) {
        std::vector<Value> items;
        for (std::size_t index = 0; index < to.items().size(); ++index)
            items.push_back(mix(hooks, from[index], to[index], t));
        return items;
    }
    if (to.is(kForeign)) return hooks.mix_objects(from, to, t);
    return t < 1 && !from.is_none() ? from : to;
}

Value along_spline(const TransformHooks& hooks, std::span<const Value> points, double t) {
    if (points.size() == 2) return mix(hooks, points[0], points[1], t);
    if (points.size() <= 4) {
        return mix(hooks, along_spline(hooks, points.first(points.size() - 1), t),
                   along_spline(hooks, points.subspan(1), t), t);
    }
    // The first and last knots only steer: the path runs from the start through the other knots to the end.
    std::vector<Value> path(points.begin(), points.end());
    std::swap(path[0], path[1]);
    std::swap(path[path.size() - 1], path[path.size() - 2]);
    const auto pieces = static_cast<double>(path.size() - 3);
    const double piece = std::clamp(std::floor(t * pieces), 0.0, pieces - 1);
    const Value* p = &path[static_cast<std::size_t>(piece)];
    const double u = t * pieces - piece;
    // Barry and Goldman's pyramid, which needs nothing but mixing.
    const Value middle = mix(hooks, p[1], p[2], u);
    return mix(hooks, mix(hooks, mix(hooks, p[0], p[1], u + 1), middle, (u + 1) / 2),
               mix(hooks, middle, mix(hooks, p[2], p[3], u - 1), u / 2), u);
}

}  // namespace emaki
