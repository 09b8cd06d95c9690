#include "scene/node.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/scoped_value.h"
#include "scene/hit_tester.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// Leaves room for 200 nested screens, each some nodes deep, well within the stack.
constexpr int kDeepestTree = 2000;

}  // namespace

Vec2 Placement::corner(Vec2 size, Vec2 room) const {
    Vec2 corner;
    for (int axis = 0; axis < 2; ++axis) {
        const double at = (pos[axis] ? pos[axis]->in(room[axis]) : 0) + offset[axis] -
                          (anchor[axis] ? anchor[axis]->in(size[axis]) : 0);
        // The nudge keeps a product such as 0.3 * 640 from falling just short of its whole number.
        corner[axis] = static_cast<float>(subpixel ? at : std::trunc(at + (at < 0 ? -1e-3 : 1e-3)));
    }
    return corner;
}

Placement Placement::over(const Placement& below) const {
    Placement both = *this;
    for (int axis = 0; axis < 2; ++axis) {
        if (!pos[axis]) both.pos[axis] = below.pos[axis];
        if (!anchor[axis]) both.anchor[axis] = below.anchor[axis];
    }
    both.offset = offset + below.offset;
    both.subpixel = subpixel || below.subpixel;
    return both;
}

Vec2 Listener::local(Vec2 point) const {
    const auto inverse = to_canvas.inverse();
    return inverse ? inverse->apply(point) : Vec2{-1, -1};
}

bool Listener::covers(Vec2 point) const {
    return visible.contains(point) && Rect::of_size(node->size()).contains(local(point));
}

Node::Node(Stage& stage, NodeKind kind) : stage_(stage), style_(&stage.bare_style()), kind_(kind) {}

bool Node::set_style(const Style& style) {
    if (style_ == &style) return false;
    style_ = &style;
    invalidate();
    on_changed();
    return true;
}

bool Node::assign(Settings& settings) {
    const bool changed = !settings_.looks_like(settings);
    std::swap(settings_, settings);
    if (changed) {
        invalidate();
        on_changed();
    }
    return changed;
}

void Node::set(PropertyKey key, Value value) {
    settings_.set(key, std::move(value));
    const auto is_spare = [&](const PropertyInfo::Part& part) { return is_measured_without(part.prop); };
    if (std::ranges::all_of(key.info->parts, is_spare)) return stage_.request_frame();
    invalidate();
    on_changed();
}

bool Node::set_children(const std::vector<NodePtr>& children) {
    if (children == children_) return false;
    children_ = children;
    invalidate();
    return true;
}

void Node::invalidate() {
    valid_ = false;
    stage_.request_frame();
}

Vec2 Node::layout(Vec2 room, WidgetState state) {
    LayoutPass& pass = stage_.pass();
    const bool kept = valid_ && room == offered_ && state == inherited_state_ && pass.now < wake_time_ &&
                      layout_version_ == pass.layout_version && (!polls_ || poll_version_ == pass.poll_version);
    if (!kept) {
        const ScopedValue depth(pass.depth, pass.depth + 1);
        if (pass.depth > kDeepestTree) {
            throw GameError(fmt::format("displayables are nested more than {} deep", kDeepestTree));
        }
        const ScopedValue wake_time(pass.wake_time, kNever);
        const ScopedValue polls(pass.polls, false);
        if (layout_version_ != pass.layout_version) on_changed();
        valid_ = false;
        offered_ = room;
        inherited_state_ = state;
        layout_version_ = pass.layout_version;
        poll_version_ = pass.poll_version;
        if (const WidgetState chosen = choose_state(state); chosen != state_) {
            state_ = chosen;
            stage_.request_frame();
            on_changed();
        }
        for (int axis = 0; axis < 2; ++axis) {
            const Value& maximum = get(Prop::xmaximum + axis);
            if (maximum.is_none()) continue;
            room[axis] = std::min(room[axis], std::floor(static_cast<float>(maximum.position().in(room[axis]))));
        }
        size_ = measure({std::max(room.x, 0.0F), std::max(room.y, 0.0F)});
        clips_ = flag(Prop::clipping);
        wake_time_ = pass.wake_time;
        polls_ = pass.polls;
        valid_ = true;
    }
    pass.wake_time = std::min(pass.wake_time, wake_time_);
    pass.polls = pass.polls || polls_;
    return size_;
}

Placement Node::placement() const {
    Placement placement;
    // Most pictures say nothing of their place, and one look at their few settings shows that.
    const auto may_place = [](const Setting& entry) { return entry.prop != Prop::picture; };
    if (style_ == &stage_.bare_style() && std::ranges::none_of(settings_.entries(), may_place)) return placement;
    for (int axis = 0; axis < 2; ++axis) {
        if (const Value& pos = get(Prop::xpos + axis); !pos.is_none()) placement.pos[axis] = pos.position();
        if (const Value& anchor = get(Prop::xanchor + axis); !anchor.is_none())
            placement.anchor[axis] = anchor.position();
        placement.offset[axis] = number(Prop::xoffset + axis);
    }
    placement.subpixel = flag(Prop::subpixel);
    return placement;
}

void Node::draw(DrawPass& pass, const Paint& paint) {
    // A child that Python swapped in since the last layout has no size yet.
    if (layout_version_ == 0) return;
    HitTester* hit_tester = stage_.hit_tester;
    if (hit_tester != nullptr && !hit_tester->enter(*this, pass.painter, paint)) return;
    if (clips_) pass.painter.push_clip(Rect::of_size(size_), paint.transform);
    this->paint(pass, paint);
    if (clips_) pass.painter.pop_clip();
    if (hit_tester != nullptr) hit_tester->leave();
}

void Node::paint(DrawPass& pass, const Paint& paint) {
    for (std::size_t index = 0; index < children_.size(); ++index) {
        draw_at(*children_[index], corner_of(index), pass, paint);
    }
}

void Node::draw_at(Node& child, Vec2 corner, DrawPass& pass, const Paint& paint) {
    Paint moved = paint;
    moved.transform = paint.transform.moved(corner);
    child.draw(pass, moved);
}

void Node::listen(DrawPass& pass, const Paint& paint) {
    if (pass.listeners == nullptr) return;
    pass.listeners->push_back({shared_from_this(), paint.transform, pass.painter.visible_bounds(),
                               pass.screen != nullptr ? pass.screen->shared_from_this() : nullptr});
}

void Node::place(std::size_t index, const Rect& box) {
    const Node& child = *children_[index];
    set_corner(index, box.corner() + child.placement().corner(child.size(), box.size()));
}

void Node::set_corner(std::size_t index, Vec2 corner) {
    if (corners_.size() != children_.size()) corners_.resize(children_.size());
    corners_[index] = corner;
}

Vec2 Node::minimum() const {
    return {std::floor(static_cast<float>(get(Prop::xminimum).position().in(offered_.x))),
            std::floor(static_cast<float>(get(Prop::yminimum).position().in(offered_.y)))};
}

Vec2 Node::at_least(Vec2 size) const {
    const Vec2 least = minimum();
    return {std::max(size.x, least.x), std::max(size.y, least.y)};
}

double Node::age() {
    begin_at(stage_.pass().now);
    return stage_.pass().now - birth_time_;
}

void Node::wake_at(double time) { stage_.pass().wake_time = std::min(stage_.pass().wake_time, time); }

void Node::poll() { stage_.pass().polls = true; }

bool Node::game_changed() {
    poll();
    return std::exchange(game_version_, stage_.game_version()) != stage_.game_version();
}

void Node::act(Value action) {  // NOLINT(performance-unnecessary-value-param)
    const ScopedValue<const Node*> acting(stage().acting, this);
    stage().run_action(action);
}

std::optional<Value> Node::attribute(std::string_view name) {
    if (name == "style_name") return style_->name();
    if (name == "st") return age();
    if (name == "at") return stage().pass().now - stage().pass().shown_since;
    if (name == "children") return std::vector<Value>(children_.begin(), children_.end());
    const auto key = find_property(name, ~PropGroups{prop_group::kTransform});
    if (!key || key->info->shorthand) return std::nullopt;
    return get(key->info->parts.front().prop);
}

}  // namespace emaki
