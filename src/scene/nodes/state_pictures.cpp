#include "scene/nodes/state_pictures.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "base/scoped_value.h"
#include "files/game_files.h"
#include "image/surface.h"
#include "render/renderer.h"
#include "scene/nodes/box_node.h"
#include "scene/nodes/factories.h"
#include "scene/slot.h"
#include "scene/stage.h"

namespace emaki {
namespace {

Value own_picture(Stage& stage, const Node& owner, Prop prop) {
    if (!owner.get(prop).is_none()) return owner.get(prop);
    std::string name(owner.get(Prop::auto_).text());
    const std::size_t mark = name.find("%s");
    if (mark == std::string::npos) return {};
    name.replace(mark, 2, property_info(prop).name);
    return !stage.images.resolve(name).is_none() || stage.files.find(name, "images") ? Value(name) : Value();
}

Value first_picture(Stage& stage, const Node& owner, std::initializer_list<Prop> choices) {
    for (const Prop choice : choices) {
        if (Value picture = own_picture(stage, owner, choice); !picture.is_none()) return picture;
    }
    return {};
}

class ImagemapNode final : public BoxNode {
public:
    explicit ImagemapNode(Stage& stage) : BoxNode(stage, NodeKind::kImagemap) {}

private:
    void on_changed() override {
        for (const NodePtr& child : children()) child->invalidate();
    }

    Vec2 measure(Vec2 room) override {
        ground_.update(stage(), first_picture(stage(), *this, {Prop::ground, Prop::idle, Prop::hover}));
        const Vec2 size = ground_ ? lay_out(*ground_, room) : room;
        const ScopedValue imagemap(stage().pass().imagemap, this);
        return BoxNode::measure(size);
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (ground_) ground_->draw(pass, paint);
        BoxNode::paint(pass, paint);
    }

    Slot ground_;
};

}  // namespace

Value picture_for_state(Stage& stage, const Node& owner, WidgetState state) {
    using enum Prop;
    const bool map = owner.kind() == NodeKind::kImagemap;
    switch (state) {
        case WidgetState::kHover:
            return first_picture(stage, owner, {hover, map ? ground : idle, idle});
        case WidgetState::kSelectedIdle:
            return first_picture(stage, owner, {selected_idle, idle, ground});
        case WidgetState::kSelectedHover:
            return first_picture(stage, owner, {selected_hover, hover, idle, ground});
        case WidgetState::kInsensitive:
            return first_picture(stage, owner, {insensitive, ground, idle});
        case WidgetState::kSelectedInsensitive:
            return first_picture(stage, owner, {selected_insensitive, insensitive, ground, idle});
        default:
            return first_picture(stage, owner, {idle, ground});
    }
}

Rect spot_box(const Node& spot) {
    const Value& box = spot.get(Prop::spot);
    if (box.items().size() != 4) throw GameError(fmt::format("{} is not (x, y, width, height)", box.describe()));
    const auto part = [&](int index) { return static_cast<float>(box[index].number()); };
    return {part(0), part(1), part(2), part(3)};
}

Placement spot_placement(const Node& spot) {
    Placement placement;
    placement.offset = spot_box(spot).corner() + Vec2{spot.number(Prop::xoffset), spot.number(Prop::yoffset)};
    return placement;
}

Value imagemap_part(Stage& stage, const Node& spot, WidgetState state) {
    if (stage.pass().imagemap == nullptr) throw GameError("a hotspot or hotbar must be inside an imagemap");
    Description part{NodeKind::kTransform, {}, {picture_for_state(stage, *stage.pass().imagemap, state)}};
    part.settings.set(Prop::crop, spot.get(Prop::spot));
    part.settings.set(Prop::crop_relative, false);
    return part;
}

bool is_opaque_at(Stage& stage, Node& node, Vec2 point) {
    const Surface pixel = stage.renderer().draw_off_screen({1, 1}, [&](Painter& painter) {
        DrawPass pass{painter};
        node.draw(pass, {.transform = Affine::translation({-std::floor(point.x), -std::floor(point.y)})});
    });
    return unpremultiplied(pixel.at(0, 0)).a != 0;
}

bool passes_focus_mask(Stage& stage, Node& node, Vec2 point) {
    if (!Rect::of_size(node.size()).contains(point)) return false;
    const Value mask = node.get(Prop::focus_mask);
    if (!mask.truthy()) return true;
    if (mask.is(Value::Type::kBool)) return is_opaque_at(stage, node, point);
    if (mask.is(Value::Type::kForeign)) {
        return stage.hooks.focus.test_focus_mask(mask, point.x, point.y, node.size().x, node.size().y);
    }
    Slot shape;
    shape.update(stage, mask);
    stage.measure(*shape, node.size());
    return is_opaque_at(stage, *shape, point);
}

NodePtr make_imagemap_node(Stage& stage) { return std::make_shared<ImagemapNode>(stage); }

}  // namespace emaki
