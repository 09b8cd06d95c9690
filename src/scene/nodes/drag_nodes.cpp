#include "base/scoped_value.h"
#include "scene/nodes/contents.h"
#include "scene/nodes/factories.h"
#include "scene/nodes/state_pictures.h"
#include "scene/stage.h"
#include "scene/warpers.h"

namespace emaki {
namespace {

class DragNode;
using DragPtr = std::shared_ptr<DragNode>;

class DragGroupNode final : public Node {
public:
    explicit DragGroupNode(Stage& stage) : Node(stage, NodeKind::kDragGroup) {}

    /// From the bottom up.
    [[nodiscard]] std::vector<DragPtr> drags() const;
    [[nodiscard]] DragPtr drag_named(const Value& name) const;
    std::optional<Value> invoke(std::string_view method, const Value& arguments) override;

    int top = 0;
    /// Where named drags stood last, for those that take their names.
    std::vector<std::pair<Value, Vec2>> places;

private:
    [[nodiscard]] std::vector<std::size_t> stacking() const;

    Vec2 measure(Vec2 room) override {
        room = at_least(room);
        const ScopedValue group(stage().pass().drag_group, this);
        for (std::size_t index = 0; index < children().size(); ++index) {
            lay_out(*children()[index], room);
            place(index, Rect::of_size(room));
        }
        return room;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        for (const std::size_t index : stacking()) draw_at(*children()[index], corner_of(index), pass, paint);
    }
};

class DragNode final : public Node {
public:
    explicit DragNode(Stage& stage) : Node(stage, NodeKind::kDrag) {}

    int height = 0;  ///< In its group's stack.

    /// What callbacks are given: the author's own `Drag` if there is one.
    Value handle() { return get(Prop::source).is_none() ? Value(shared_from_this()) : get(Prop::source); }

    [[nodiscard]] Placement placement() const override { return at_ ? Placement{.offset = *at_} : Node::placement(); }

    int focus_part_at(Vec2 point) override {
        const bool usable = flag(Prop::draggable, true) || !get(Prop::clicked).is_none() ||
                            !get(Prop::hovered).is_none() || !get(Prop::tooltip).is_none();
        return usable && handle_box().contains(point) && passes_focus_mask(stage(), *this, point) ? 0 : -1;
    }

    void on_focus(int part) override { act(get(part >= 0 ? Prop::hovered : Prop::unhovered)); }

    bool on_event(const InputEvent& event, const Listener& self) override {
        const Keymap& keymap = stage().keymap;
        if (!stage().focus.grabbed_by(*this)) {
            if (stage().focus.part_of(*this) < 0 || !at_) return false;
            if (!get(Prop::alternate).is_none() && keymap.matches(event, "button_alternate")) {
                act(get(Prop::alternate));
                return true;
            }
            if (!keymap.matches(event, "drag_activate")) return false;
            pick_up(event, self);
        } else if (keymap.matches(event, "drag_deactivate")) {
            drop();
        } else if (event.type == InputEvent::Type::kMouseMove && flag(Prop::draggable, true)) {
            follow(origin_.local(event.mouse));
        }
        stage().repoll();
        return true;
    }

    std::optional<Value> attribute(std::string_view name) override {
        const Vec2 at = at_.value_or(Vec2{});
        const std::pair<std::string_view, float> numbers[] = {
            {"x", at.x},           {"y", at.y},           {"w", size().x},     {"h", size().y},
            {"start_x", start_.x}, {"start_y", start_.y}, {"grab_x", hold_.x}, {"grab_y", hold_.y}};
        for (const auto& [known, number] : numbers) {
            if (name == known) return static_cast<int>(number);
        }
        if (name == "snapping") return snap_.has_value();
        if (name == "last_drop") return target_.expired() ? Value() : target_.lock()->handle();
        if (name == "drag_group") return group() ? Value(group()) : Value();
        if (name == "draggable" || name == "droppable")
            return flag(name == "draggable" ? Prop::draggable : Prop::droppable, true);
        return Node::attribute(name);
    }

    bool set_attribute(std::string_view name, const Value& value) override {
        if (name == "start_x" || name == "start_y") {
            start_[name == "start_x" ? 0 : 1] = static_cast<float>(value.number());
            return true;
        }
        const auto key = find_property(name, prop_group::kDrag | prop_group::kCommon);
        if (!key) return false;
        Settings changed = settings();
        changed.set(*key, value);
        assign(changed);
        stage().repoll();
        return true;
    }

    std::optional<Value> invoke(std::string_view method, const Value& arguments) override {
        if (method == "set_child") {
            set_attribute("child", arguments[0]);
        } else if (method == "snap") {
            const Vec2 to{static_cast<float>(arguments[0].position().in(offered().x)),
                          static_cast<float>(arguments[1].position().in(offered().y))};
            snap_ = {at_.value_or(to), to, stage().clock.now(), arguments[2].number(), arguments[3]};
            if (snap_->seconds <= 0) move_to(to);
        } else if (method == "top" || method == "bottom") {
            if (group()) height = ++group()->top * (method == "top" ? 1 : -1);
        } else {
            return std::nullopt;
        }
        stage().repoll();
        stage().request_frame();
        return Value();
    }

private:
    struct Snap {
        Vec2 from;
        Vec2 to;
        double start;
        double seconds;
        Value warper;
    };

    [[nodiscard]] std::shared_ptr<DragGroupNode> group() const {
        return std::static_pointer_cast<DragGroupNode>(group_.lock());
    }
    [[nodiscard]] Rect box() const { return Rect::at(at_.value_or(Vec2{}), size()); }

    [[nodiscard]] Rect handle_box() const {
        const Value& given = get(Prop::drag_handle);
        const auto part = [&](int index) { return static_cast<float>(given[index].position().in(size()[index % 2])); };
        return given.is_none() ? Rect::of_size(size()) : Rect{part(0), part(1), part(2), part(3)};
    }

    [[nodiscard]] Value carried() const {
        std::vector<Value> handles;
        for (const auto& [drag, offset] : carried_) {
            if (!drag.expired()) handles.push_back(drag.lock()->handle());
        }
        return handles;
    }

    bool call(const Value& callbacks, std::vector<Value> arguments) {
        if (callbacks.is_none()) return false;
        stage().finish(stage().hooks.drags.run_callbacks(callbacks, Value(std::move(arguments))));
        return stage().finished();
    }

    void move_to(Vec2 at) {
        at_ = at;
        stage().request_frame();
        if (!get(Prop::source).is_none()) stage().hooks.drags.drag_moved(get(Prop::source), at.x, at.y);
        forget_place();
        if (get(Prop::drag_name).is_none()) return;
        if (group()) {
            group()->places.emplace_back(get(Prop::drag_name), at);
        } else {
            stage().hooks.drags.lone_drag_moved(get(Prop::drag_name), given_place_, at.x, at.y);
        }
    }

    void forget_place() {
        if (group())
            std::erase_if(group()->places, [&](const auto& place) { return place.first == get(Prop::drag_name); });
    }

    /// A node can be handed another drag as a list changes, and a screen can move a drag by its position.
    void follow_identity(Vec2 size) {
        const Value identity = std::vector<Value>{get(Prop::source), get(Prop::drag_name)};
        const Value place =
            std::vector<Value>{get(Prop::xpos), get(Prop::ypos), get(Prop::xanchor), get(Prop::yanchor)};
        const bool same = std::exchange(identity_, identity) == identity;
        const bool moved = std::exchange(given_place_, place) != place;
        if (same && !moved) return;
        if (same) forget_place();
        snap_.reset();
        at_ = first_place(size);
        if (!get(Prop::source).is_none()) {
            const Value kept = stage().hooks.drags.attach_node(get(Prop::source), shared_from_this());
            if (!same && !kept.is_none())
                at_ = {static_cast<float>(kept[0].position().in(offered().x)),
                       static_cast<float>(kept[1].position().in(offered().y))};
        }
        stage().request_frame();
    }

    void pick_up(const InputEvent& event, const Listener& self) {
        stage().focus.grab(self);
        origin_ = {nullptr, self.to_canvas};
        hold_ = self.local(event.mouse);
        start_ = box().corner();
        moved_ = false;
        if (const auto cut = std::exchange(snap_, {}))
            call(get(Prop::snapped), {handle(), cut->to.x, cut->to.y, false});
        if (get(Prop::activate_sound).truthy()) stage().hooks.actions.play_interface_sound(get(Prop::activate_sound));
        carried_ = {{std::static_pointer_cast<DragNode>(shared_from_this()), {}}};
        if (group() && !get(Prop::drag_joined).is_none()) {
            const Value joined = stage().hooks.drags.joined_drags(get(Prop::drag_joined), handle());
            for (const Value& entry : joined.items()) {
                const DragPtr drag = group()->drag_named(entry[0]);
                const Vec2 offset{static_cast<float>(entry[1].number()), static_cast<float>(entry[2].number())};
                if (drag && drag.get() != this) carried_.emplace_back(drag, offset);
            }
        }
        call(get(Prop::activated), {carried()});
    }

    [[nodiscard]] Vec2 confine(Vec2 at) const {
        const Value& rule = get(Prop::drag_offscreen);
        if (rule.foreign() != nullptr) {
            const Value moved = rule.foreign()->call({at.x, at.y});
            return {static_cast<float>(moved[0].number()), static_cast<float>(moved[1].number())};
        }
        for (int axis = 0; axis < 2; ++axis) {
            if (rule == Value(true) || rule.is_text(axis == 0 ? "horizontal" : "vertical")) continue;
            const auto item = [&](int index) { return static_cast<float>(rule[index].number()); };
            const float spare = rule.items().size() == 2 ? size()[axis] - item(axis) : 0;
            const bool bounds = rule.items().size() == 4;
            const float most = offered()[axis] - size()[axis] + (bounds ? item(2 * axis + 1) : spare);
            at[axis] = std::max(std::min(at[axis], most), bounds ? item(2 * axis) : -spare);
        }
        return at;
    }

    /// `mouse` is from the corner at which the drag was picked up.
    void follow(Vec2 mouse) {
        if (!moved_ && mouse == hold_) return;
        const bool raise = !std::exchange(moved_, true) && flag(Prop::drag_raise, true);
        const Vec2 at = confine(start_ + mouse - hold_);
        for (const auto& [weak, offset] : carried_) {
            const DragPtr drag = weak.lock();
            if (!drag) continue;
            drag->move_to({std::round(at.x + offset.x), std::round(at.y + offset.y)});
            if (raise) drag->invoke("top", {});
        }
        aim_at(best_target(start_ + mouse));
        call(get(Prop::dragging), {carried()});
    }

    DragPtr best_target(Vec2 mouse) {
        DragPtr best;
        float best_overlap = group() ? std::max(group()->number(Prop::min_overlap), 1.0F) : 0;
        for (const DragPtr& other : group() ? group()->drags() : std::vector<DragPtr>()) {
            const bool held =
                std::ranges::any_of(carried_, [&](const auto& entry) { return entry.first.lock() == other; });
            if (held || !other->flag(Prop::droppable, true)) continue;
            const Rect shared = other->box().intersection(box());
            const float overlap = !flag(Prop::mouse_drop)        ? shared.width * shared.height
                                  : other->box().contains(mouse) ? best_overlap
                                                                 : 0;
            const Value& allowed = other->get(Prop::drop_allowable);
            if (overlap < best_overlap ||
                (allowed.foreign() != nullptr && !allowed.foreign()->call({other->handle(), carried()}).truthy())) {
                continue;
            }
            best = other;
            best_overlap = overlap;
        }
        return best;
    }

    void aim_at(const DragPtr& target) {
        if (const DragPtr before = target_.lock()) before->aimed_at_ = false;
        if (target) target->aimed_at_ = true;
        target_ = target;
    }

    void drop() {
        stage().focus.release();
        const DragPtr target = target_.lock();
        aim_at(nullptr);
        if (!moved_) {
            stage().finish(stage().hooks.drags.drag_clicked(get(Prop::clicked), handle()));
        } else if (!call(get(Prop::dragged), {carried(), target ? target->handle() : Value()}) && target) {
            call(target->get(Prop::dropped), {target->handle(), carried()});
        }
    }

    WidgetState choose_state(WidgetState /*inherited*/) override {
        return widget_state(true, stage().focus.part_of(*this) >= 0, aimed_at_ || stage().focus.grabbed_by(*this));
    }

    Vec2 measure(Vec2 room) override {
        poll();
        if (stage().pass().drag_group != nullptr) group_ = stage().pass().drag_group->weak_from_this();
        replacement_.update(stage(), get(Prop::child));
        Node* child = replacement_ ? &*replacement_ : contents_.gather(stage(), *this);
        child_ = child != nullptr ? child->shared_from_this() : nullptr;
        const Vec2 size = child_ ? lay_out(*child_, room) : Vec2{};
        follow_identity(size);
        if (snap_) glide();
        return size;
    }

    [[nodiscard]] Vec2 first_place(Vec2 size) const {
        for (const auto& [name, at] : group() ? group()->places : decltype(DragGroupNode::places)()) {
            if (name == get(Prop::drag_name)) return at;
        }
        if (!group() && !get(Prop::drag_name).is_none()) {
            const Value at = stage().hooks.drags.lone_drag_place(get(Prop::drag_name), given_place_);
            if (!at.is_none()) return {static_cast<float>(at[0].number()), static_cast<float>(at[1].number())};
        }
        return Node::placement().corner(size, offered());
    }

    void glide() {
        const Snap snap = *snap_;
        const double now = stage().pass().now;
        if (now < snap.start + snap.seconds) {
            move_to(snap.from +
                    (snap.to - snap.from) * static_cast<float>(warp(snap.warper, (now - snap.start) / snap.seconds)));
            return wake_at(now);
        }
        move_to(snap.to);
        snap_.reset();
        call(get(Prop::snapped), {handle(), snap.to.x, snap.to.y, true});
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        listen(pass, paint);
        if (child_) child_->draw(pass, paint);
    }

    std::weak_ptr<Node> group_;
    Contents contents_;
    Slot replacement_;
    NodePtr child_;
    std::optional<Vec2> at_;
    std::optional<Snap> snap_;
    std::vector<std::pair<std::weak_ptr<DragNode>, Vec2>> carried_;
    std::weak_ptr<DragNode> target_;
    Listener origin_;
    Value identity_;
    Value given_place_;
    Vec2 start_;
    Vec2 hold_;
    bool moved_ = false;
    bool aimed_at_ = false;
};

std::vector<std::size_t> DragGroupNode::stacking() const {
    std::vector<std::size_t> order(children().size());
    for (std::size_t index = 0; index < order.size(); ++index) order[index] = index;
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const Node& child = *children()[index];
        return child.kind() == NodeKind::kDrag ? static_cast<const DragNode&>(child).height : 0;
    });
    return order;
}

std::vector<DragPtr> DragGroupNode::drags() const {
    std::vector<DragPtr> found;
    for (const std::size_t index : stacking()) {
        if (children()[index]->kind() == NodeKind::kDrag)
            found.push_back(std::static_pointer_cast<DragNode>(children()[index]));
    }
    return found;
}

DragPtr DragGroupNode::drag_named(const Value& name) const {
    for (const DragPtr& drag : drags()) {
        if (drag->get(Prop::drag_name) == name || name.node() == drag) return drag;
    }
    return nullptr;
}

std::optional<Value> DragGroupNode::invoke(std::string_view method, const Value& arguments) {
    if (method != "get_child_by_name") return std::nullopt;
    const DragPtr drag = drag_named(arguments[0]);
    return drag ? drag->handle() : Value();
}

}  // namespace

NodePtr make_drag_node(Stage& stage) { return std::make_shared<DragNode>(stage); }
NodePtr make_drag_group_node(Stage& stage) { return std::make_shared<DragGroupNode>(stage); }

}  // namespace emaki
