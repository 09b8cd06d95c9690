#include "scene/nodes/contents.h"
#include "scene/nodes/factories.h"
#include "scene/nodes/grid_shape.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// `viewport`, and `vpgrid`, which lays out only the cells that are in sight.
class ViewportNode final : public Node {
public:
    using Node::Node;

    std::optional<Value> attribute(std::string_view name) override {
        if (name == "xadjustment" || name == "yadjustment") return adjustment(name[0] == 'x' ? 0 : 1);
        return Node::attribute(name);
    }

    [[nodiscard]] std::optional<Vec2> scroll_offset() const override { return fitted_ ? offset_ : inherited_scroll_; }
    void inherit_state(const Node& old) override { inherited_scroll_ = old.scroll_offset(); }

    bool on_event(const InputEvent& event, const Listener& self) override {
        const Keymap& keymap = stage().keymap;
        const Vec2 point = self.local(event.mouse);
        if (stage().focus.grabbed_by(*this)) {
            if (keymap.matches(event, "viewport_drag_end")) stage().focus.release();
            for (int axis = 0; axis < 2; ++axis)
                scroll(axis, stage().hooks.adjustments.drag_adjustment, hold_[axis] - point[axis]);
            return true;
        }
        const bool inside = self.covers(event.mouse);
        if (event.type == InputEvent::Type::kMouseMove) aim_edge_scroll(inside, point);
        if (inside && keymap.matches(event, "viewport_drag_start") && hold(event.mouse, self)) return true;
        return (inside && on_wheel(event)) || on_key(event);
    }

    bool take_drag(Vec2 from, const Listener& self) override {
        return range_ != Vec2{} && self.covers(from) && hold(from, self);
    }

private:
    [[nodiscard]] bool draggable() const {
        const Value& value = get(Prop::draggable);
        return value.is(Value::Type::kString) ? stage().hooks.displayables.has_variant(value) : value.truthy();
    }

    bool hold(Vec2 mouse, const Listener& self) {
        if (!draggable()) return false;
        hold_ = self.local(mouse) + offset_;
        stage().focus.grab(self);
        return true;
    }

    bool on_wheel(const InputEvent& event) {
        const Value& mode = get(Prop::mousewheel);
        const int steps = direction(event, "viewport_wheelup", "viewport_wheeldown");
        if (!mode.truthy() || steps == 0) return false;
        const int axis = mode.text().starts_with("horizontal") ? 0 : 1;
        if (mode.text().ends_with("change") && !can_move(axis, steps)) return false;
        scroll(axis, stage().hooks.adjustments.step_adjustment, steps);
        return true;
    }

    bool on_key(const InputEvent& event) {
        if (const int pages = direction(event, "viewport_pageup", "viewport_pagedown");
            pages != 0 && flag(Prop::pagekeys)) {
            scroll(1, stage().hooks.adjustments.drag_adjustment, offset_.y + pages * size().y);
            return true;
        }
        const int steps[2] = {direction(event, "viewport_leftarrow", "viewport_rightarrow"),
                              direction(event, "viewport_uparrow", "viewport_downarrow")};
        const int axis = steps[0] != 0 ? 0 : 1;
        if (!flag(Prop::arrowkeys) || steps[axis] == 0 || !can_move(axis, steps[axis])) return false;
        scroll(axis, stage().hooks.adjustments.step_adjustment, steps[axis]);
        return true;
    }

    int direction(const InputEvent& event, const char* back, const char* forth) const {
        return stage().keymap.matches(event, back) ? -1 : stage().keymap.matches(event, forth) ? 1 : 0;
    }

    [[nodiscard]] bool can_move(int axis, int steps) const {
        return steps < 0 ? offset_[axis] > 0 : offset_[axis] < range_[axis];
    }

    void scroll(int axis, const Hook<OpaqueValue(const Value&, double)>& move, double amount) {
        stage().finish(move(adjustment(axis), amount));
    }

    void aim_edge_scroll(bool inside, Vec2 point) {
        const Value& edge = get(Prop::edgescroll);
        const double reach = edge[0].number();
        if (reach <= 0) return;
        for (int axis = 0; axis < 2; ++axis) {
            double push =
                std::max(0.0, 1 - (size()[axis] - point[axis]) / reach) - std::max(0.0, 1 - point[axis] / reach);
            if (inside && edge[2].foreign() != nullptr) push = edge[2].foreign()->call({push}).number();
            speed_[axis] = inside ? static_cast<float>(push * edge[1].number()) : 0;
        }
        if (moved_at_ == kNever) moved_at_ = stage().clock.now();
        stage().repoll();
    }

    const Value& adjustment(int axis) {
        if (!get(Prop::xadjustment + axis).is_none()) return get(Prop::xadjustment + axis);
        if (own_[axis].is_none()) own_[axis] = stage().hooks.adjustments.make_adjustment();
        return own_[axis];
    }

    /// Tells the adjustments how much there is to scroll, and reads where they stand.
    void fit(Vec2 size, Vec2 contents) {
        const double now = stage().pass().now;
        const double elapsed = std::max(now - std::exchange(moved_at_, speed_ == Vec2{} ? kNever : now), 0.0);
        for (int axis = 0; axis < 2; ++axis) {
            const float range = std::max(std::ceil(contents[axis] - size[axis]), 0.0F);
            const Value& initial = get(Prop::xinitial + axis);
            Value start = fitted_ || initial.is_none() ? Value() : Value(initial.position().in(range));
            if (!fitted_ && inherited_scroll_) start = std::min<double>((*inherited_scroll_)[axis], range);
            const Value at = stage().hooks.adjustments.fit_adjustment(
                adjustment(axis), static_cast<int>(range), static_cast<int>(size[axis]), start, speed_[axis] * elapsed);
            const float offset = std::round(static_cast<float>(at.number()));
            // A scrollbar may have been laid out already.
            if (range != range_[axis] || offset != offset_[axis] || !fitted_) {
                stage().repoll();
                stage().request_frame();
            }
            range_[axis] = range;
            offset_[axis] = offset;
            if (speed_[axis] != 0 && can_move(axis, speed_[axis] < 0 ? -1 : 1)) wake_at(now);
        }
        fitted_ = true;
    }

    Vec2 measure(Vec2 room) override {
        poll();
        room = at_least(room);
        Vec2 child_room = room;
        for (int axis = 0; axis < 2; ++axis)
            child_room[axis] = static_cast<float>(get(Prop::child_size)[axis].number(room[axis]));
        shown_.clear();
        const bool grid = kind() == NodeKind::kVpgrid;
        const GridShape shape = grid ? GridShape(*this) : GridShape();
        Node* first =
            grid ? (children().empty() ? nullptr : children().front().get()) : contents_.gather(stage(), *this);
        if (grid) child_room = shape.cell_room(*this, child_room);
        Vec2 cell = first != nullptr ? lay_out(*first, child_room) : Vec2{};
        for (int axis = 0; grid && axis < 2; ++axis) {
            if (flag(Prop::xfill + axis)) cell[axis] = std::max(cell[axis], child_room[axis]);
        }
        const Vec2 contents = shape.size(cell);

        Vec2 size = room;
        for (int axis = 0; axis < 2; ++axis) {
            if (!flag(Prop::xfill + axis)) size[axis] = std::min(contents[axis], room[axis]);
        }
        size = at_least(size);
        fit(size, contents);
        if (!grid && first != nullptr) shown_.push_back({first->shared_from_this(), offset_ * -1});
        for (std::size_t index = 0; grid && index < children().size(); ++index) {
            const Rect box = shape.cell_box(index, cell);
            if (box.intersection(Rect::at(offset_, size)).empty()) continue;
            Node& child = *children()[index];
            const Vec2 child_size = lay_out(child, child_room);
            shown_.push_back({children()[index], box.corner() - offset_ + child.placement().corner(child_size, cell)});
        }
        return size;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        listen(pass, paint);
        pass.painter.push_clip(Rect::of_size(size()), paint.transform);
        for (const auto& [child, corner] : shown_) draw_at(*child, corner, pass, paint);
        pass.painter.pop_clip();
    }

    Contents contents_;
    std::vector<std::pair<NodePtr, Vec2>> shown_;
    Value own_[2];
    std::optional<Vec2> inherited_scroll_;
    Vec2 offset_;
    Vec2 range_;
    Vec2 hold_;   // The point of the contents that the mouse drags.
    Vec2 speed_;  // Of edge scrolling, in pixels a second.
    double moved_at_ = kNever;
    bool fitted_ = false;
};

}  // namespace

NodePtr make_viewport_node(Stage& stage, NodeKind kind) { return std::make_shared<ViewportNode>(stage, kind); }

}  // namespace emaki
