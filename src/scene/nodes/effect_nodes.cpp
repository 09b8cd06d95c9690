// What transitions are built from, with `Flatten` and `AlphaMask`.
#include <fmt/core.h>

#include "base/errors.h"
#include "scene/nodes/factories.h"
#include "scene/stage.h"
#include "scene/warpers.h"

namespace emaki {
namespace {

using Effect = GroupEffect::Kind;

Effect effect_named(std::string_view name) {
    if (name == "flatten" || name == "layers") return Effect::kFlatten;
    if (name == "dissolve") return Effect::kDissolve;
    if (name == "image_dissolve") return Effect::kImageDissolve;
    if (name == "alpha_dissolve") return Effect::kAlphaDissolve;
    if (name == "alpha_mask") return Effect::kAlphaMask;
    if (name == "pixellate") return Effect::kPixellate;
    throw GameError(fmt::format("there is no effect '{}'", name));
}

/// Draws its children off screen and combines them. With a `delay` it is a transition from the first to the second.
class EffectNode final : public Node {
public:
    explicit EffectNode(Stage& stage) : Node(stage, NodeKind::kEffect) {}

    [[nodiscard]] Placement placement() const override {
        return complete() ? Node::placement().over(subject().placement()) : Node::placement();
    }

private:
    [[nodiscard]] bool timed() const { return !get(Prop::delay).is_none(); }
    [[nodiscard]] bool complete() const { return children().size() >= (timed() ? 2U : 1U); }
    [[nodiscard]] Node& subject() const { return *children()[timed() ? 1 : 0]; }

    Vec2 measure(Vec2 room) override {
        if (!complete()) throw GameError("a transition or an effect was given no picture");
        effect_ = {.kind = effect_named(get(Prop::effect).text()),
                   .ramp_length = static_cast<int>(number(Prop::amount, 8)),
                   .reverse = flag(Prop::reverse)};
        over_ = timed() && age() >= get(Prop::delay).number();
        room = {number(Prop::width, room.x), number(Prop::height, room.y)};
        Vec2 size = lay_out(subject(), room);
        if (over_) return size;
        for (const NodePtr& child : children()) {
            if (child.get() == &subject()) continue;
            const Vec2 other = lay_out(*child, timed() ? room : size);
            if (timed() && child == children().front()) size = {std::max(size.x, other.x), std::max(size.y, other.y)};
        }
        if (timed()) {
            effect_.amount = static_cast<float>(warp(get(Prop::time_warp), age() / get(Prop::delay).number()));
            wake_at(stage().pass().now);
        }
        return size;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        // A layered image is put together off screen only while its layers would show through each other.
        const bool solid = paint.alpha >= 1 && paint.additive == 0;
        if (over_ || (solid && get(Prop::effect).is_text("layers"))) return subject().draw(pass, paint);
        GroupEffect effect = effect_;
        std::span<const NodePtr> layers = children();
        if (effect.kind == Effect::kPixellate) {
            // The old picture coarsens, and then the new one sharpens.
            layers = layers.subspan(effect.amount < 0.5F ? 0 : 1, 1);
            effect.amount = std::exp2(std::ceil((1 - std::abs(2 * effect.amount - 1)) * number(Prop::amount)));
        }
        const Paint inner{
            .transform = paint.transform, .nearest = paint.nearest, .subpixel = paint.subpixel, .depth = paint.depth};
        DrawPass deaf{pass.painter};
        // A hat may stand out over the top of a layered image's box.
        const float margin = get(Prop::effect).is_text("layers") ? std::max(size().x, size().y) / 4 : 0;
        pass.painter.begin_group({-margin, -margin, size().x + 2 * margin, size().y + 2 * margin}, paint, effect);
        for (const NodePtr& layer : layers) {
            if (&layer != &layers.front()) pass.painter.next_layer();
            layer->draw(layer.get() == &subject() ? pass : deaf, inner);
        }
        pass.painter.end_group();
    }

    GroupEffect effect_;
    bool over_ = false;
};

/// Shows each child for its time, and the last for good. With `repeat` it goes round and round.
class SequenceNode final : public Node {
public:
    explicit SequenceNode(Stage& stage) : Node(stage, NodeKind::kSequence) {}

    [[nodiscard]] Placement placement() const override {
        return current_ < children().size() ? Node::placement().over(children()[current_]->placement())
                                            : Node::placement();
    }

private:
    Vec2 measure(Vec2 room) override {
        if (children().empty()) throw GameError("a sequence of transitions is empty");
        const double now = stage().pass().now;
        const Value& seconds = get(Prop::seconds);
        double start = flag(Prop::on_tag_clock) ? stage().pass().shown_since : now - age();
        double round = 0;
        for (const Value& length : seconds.items()) round += length.number();
        const bool loops = flag(Prop::repeat) && round > 0;
        if (loops) start += std::floor((now - start) / round) * round;
        for (current_ = 0;; ++current_) {
            const double end = start + seconds[current_].number();
            const bool last = current_ + 1 == children().size();
            if (now < end || last) {
                if (loops || !last) wake_at(end);
                break;
            }
            start = end;
        }
        children()[current_]->begin_at(start);
        return lay_out(*children()[current_], room);
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (current_ < children().size()) children()[current_]->draw(pass, paint);
    }

    std::size_t current_ = 0;
};

}  // namespace

NodePtr make_effect_node(Stage& stage) { return std::make_shared<EffectNode>(stage); }
NodePtr make_sequence_node(Stage& stage) { return std::make_shared<SequenceNode>(stage); }

}  // namespace emaki
