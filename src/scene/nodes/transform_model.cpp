// A transform that flattens its child: for `mesh`, `shader` and `blend`, and as the `Model` displayable, whose
// first child gives it its size and whose others are its textures.
#include <fmt/core.h>

#include "base/errors.h"
#include "scene/nodes/transform_node.h"
#include "scene/stage.h"
#include "scene/uniforms.h"

namespace emaki {
namespace {

constexpr int kMostPoints = 512;
constexpr double kSecondsPerDay = 86400;

template <class Item, std::size_t kCount>
std::array<Item, kCount> fixed_list(std::string_view name, const Value& given) {
    if (given.items().size() != kCount)
        throw GameError(fmt::format("'{}' takes {} values, not {}", name, kCount, given.describe()));
    std::array<Item, kCount> items{};
    for (std::size_t index = 0; index < kCount; ++index) items[index] = static_cast<Item>(given[index].number());
    return items;
}

/// Returns false if `value` holds anything else.
bool add_numbers(const TransformHooks& hooks, const Value& value, std::vector<float>& numbers) {
    if (value.is_number()) numbers.push_back(static_cast<float>(value.number()));
    if (value.foreign() != nullptr) return add_numbers(hooks, hooks.color_matrix(value), numbers);
    if (!value.is(Value::Type::kList)) return value.is_number() || value.is_none();
    return std::ranges::all_of(value.items(), [&](const Value& item) { return add_numbers(hooks, item, numbers); });
}

void read_uniforms(Stage& stage, const Value& pairs, Model& model) {
    for (const Value& pair : pairs.items()) {
        const std::string_view name = pair[0].text();
        if (pair[1].is_none() || name == "gl_depth") continue;
        if (name == "gl_blend_func") {
            model.blend = fixed_list<unsigned, 6>(name, pair[1]);
        } else if (name == "gl_color_mask") {
            model.color_mask = fixed_list<bool, 4>(name, pair[1]);
        } else if (name == "gl_texture_wrap") {
            model.wrap = fixed_list<unsigned, 2>(name, pair[1]);
        } else if (name.starts_with("gl_") ||
                   !add_numbers(stage.hooks.transforms, pair[1],
                                model.uniforms.emplace_back(Uniform{std::string(name)}).numbers)) {
            stage.log.warn(Diagnostic{
                {}, codes::kNoEffect, fmt::format("the transform property '{}' has no effect", name), Severity::note});
        }
    }
}

}  // namespace

const Value& TransformNode::uniform(std::string_view name) const { return find_pair(value(Prop::uniforms), name); }

const TransformNode* TransformNode::model_displayable() const {
    const auto is_model = [](const Node* node) {
        return node != nullptr && node->kind() == NodeKind::kTransform &&
               node->settings()[Prop::effect].is_text("model");
    };
    if (is_model(this)) return this;
    return !value(Prop::shader).is_none() && is_model(child()) ? static_cast<const TransformNode*>(child()) : nullptr;
}

void TransformNode::measure_model(Shape& shape, Vec2 room) {
    const TransformNode* source = model_displayable();
    const Value& blend = value(Prop::blend);
    const bool blends = !blend.is_none() && !blend.is_text("normal");
    if (source == nullptr && !blends && !value(Prop::mesh).truthy() && value(Prop::shader).is_none() &&
        uniform("gl_blend_func").is_none() && uniform("gl_color_mask").is_none()) {
        return;
    }
    Model& model = *(shape.model = std::make_unique<Model>());
    const Value& pad = value(Prop::mesh_pad);
    const auto side = [&](std::size_t index) {
        return static_cast<float>(pad[index + pad.items().size() - 4].number());
    };
    model.bounds = Rect::at({-side(0), -side(1)}, shape.inner_size + Vec2{side(0) + side(2), side(1) + side(3)});
    if (blends) model.blend = fixed_list<unsigned, 6>("blend", stage().hooks.transforms.blend_function(blend));

    std::vector<Value> parts;
    std::vector<const TransformNode*> givers{this};
    if (source != nullptr && source != this) givers.insert(givers.begin(), source);
    for (const TransformNode* giver : givers) {
        if (const Value& given = giver->value(Prop::shader); !given.is_none()) parts.push_back(given);
        if (const Value& mesh = giver->value(Prop::mesh); mesh.is(Value::Type::kList)) {
            model.points = fixed_list<int, 2>("mesh", mesh);
            if (std::ranges::min(model.points) < 2 || std::ranges::max(model.points) > kMostPoints)
                throw GameError(fmt::format("a mesh has from 2 to {} points each way", kMostPoints));
        }
        read_uniforms(stage(), giver->value(Prop::uniforms), model);
    }
    if (!parts.empty()) {
        const Value built = stage().hooks.transforms.shader_sources(Value(std::move(parts)));
        model.shader = {std::string(built[0].text()), std::string(built[1].text()), std::string(built[2].text())};
        if (built[3].truthy()) wake_at(stage().pass().now);
    }
    if (source == nullptr) return;
    model.textures = std::max(static_cast<int>(source->children().size()) - 1, 1);
    for (const NodePtr& texture : std::span(source->children()).subspan(1)) lay_out(*texture, room);
}

void TransformNode::paint_model(DrawPass& pass, const Paint& paint) {
    Model model = shape_->model ? *shape_->model : Model{.bounds = Rect::of_size(shape_->inner_size)};
    if (!model.shader.vertex.empty()) {
        const auto chance = [&] { return std::uniform_real_distribution<float>()(stage().dice); };
        model.uniforms.push_back({"u_time", {static_cast<float>(std::fmod(stage().pass().now, kSecondsPerDay))}});
        model.uniforms.push_back({"u_random", {chance(), chance(), chance(), chance()}});
    }
    const TransformNode* source = model_displayable();
    draw_model(model, pass, paint, [&](int index, const Paint& flat) {
        if (source == nullptr) return paint_contents(pass, flat);
        if (index + 1 >= std::ssize(source->children())) return;
        Node& texture = *source->children()[index + 1];
        const Vec2 size = shape_->inner_size;
        Paint stretched = flat;
        stretched.transform = flat.transform * Affine::scaling({size.x / std::max(texture.size().x, 1.0F),
                                                                size.y / std::max(texture.size().y, 1.0F)});
        texture.draw(pass, stretched);
    });
}

}  // namespace emaki
