#include "scene/nodes/window_node.h"

#include "scene/nodes/factories.h"
#include "scene/stage.h"

namespace emaki {

bool WindowNode::blocks(Vec2 point, const Listener& self) const {
    const Foreign* test = get(Prop::modal).foreign();
    if (test == nullptr) return flag(Prop::modal) && self.covers(point);
    const Vec2 at = self.local(point);
    return test->call({Value(), at.x, at.y, size().x, size().y}).truthy();
}

Vec2 WindowNode::measure(Vec2 room) {
    if (takes_input()) poll();
    room = at_least(room);
    const auto sides = [&](Prop left) {
        return Vec2{std::floor(static_cast<float>(get(left).position().in(room.x))),
                    std::floor(static_cast<float>(get(left + 1).position().in(room.y)))};
    };
    const Vec2 margin = sides(Prop::left_margin);
    const Vec2 margins = margin + sides(Prop::right_margin);
    const Vec2 padding = sides(Prop::left_padding);
    const Vec2 insets = margins + padding + sides(Prop::right_padding);

    replacement_.update(stage(), replacement());
    Node* child = replacement_ ? &*replacement_ : contents_.gather(stage(), *this);
    // With nothing in it, it is as large as an empty `fixed` would be.
    Vec2 size = at_least(child != nullptr ? insets + lay_out(*child, room - insets) : room);
    for (int axis = 0; axis < 2; ++axis) {
        if (flag(Prop::xfill + axis)) size[axis] = room[axis];
        const Value& maximum = get(Prop::xmaximum + axis);
        if (maximum.is_none()) continue;
        size[axis] = std::min(size[axis], std::floor(static_cast<float>(maximum.position().in(offered()[axis]))));
    }
    if (!get(Prop::size_group).is_none()) size.x = group_width(size.x);

    background_.update(stage(), backdrop());
    foreground_.update(stage(), get(Prop::foreground));
    const Rect box = Rect::at(margin, size - margins);
    if (background_) lay_out(*background_, box.size());
    if (foreground_) lay_out(*foreground_, box.size());
    put(layers_[0], background_.node().get(), box);
    put(layers_[1], child, Rect::at(margin + padding, size - insets));
    put(layers_[2], foreground_.node().get(), box);
    return size;
}

void WindowNode::put(Layer& layer, Node* node, const Rect& box) {
    if (layer.node.get() != node) layer.node = node != nullptr ? node->shared_from_this() : nullptr;
    if (node == nullptr) return;
    // Rounded only once the padding is added, so that a child too large for the box goes the same way as others.
    Placement placement = node->placement();
    placement.offset = placement.offset + box.corner();
    layer.corner = placement.corner(node->size(), box.size());
}

float WindowNode::group_width(float own_width) {
    poll();
    const std::string name(get(Prop::size_group).text());
    auto& members = stage().size_groups[name];
    std::erase_if(members, [&](const std::weak_ptr<Node>& member) {
        return member.expired() || static_cast<const WindowNode&>(*member.lock()).group_ != name;
    });
    if (std::exchange(group_, name) != name) members.push_back(weak_from_this());
    // The members that were measured before this one must hear of it.
    if (std::exchange(natural_width_, own_width) != own_width) stage().repoll();
    for (const std::weak_ptr<Node>& member : members) {
        own_width = std::max(own_width, static_cast<const WindowNode&>(*member.lock()).natural_width_);
    }
    return own_width;
}

void WindowNode::paint(DrawPass& pass, const Paint& paint) {
    if (takes_input() || stage().lists_text) listen(pass, paint);
    for (const Layer& layer : layers_) {
        if (layer.node) draw_at(*layer.node, layer.corner, pass, paint);
    }
}

NodePtr make_window_node(Stage& stage) { return std::make_shared<WindowNode>(stage, NodeKind::kWindow); }

}  // namespace emaki
