#include "scene/nodes/factories.h"
#include "scene/nodes/state_pictures.h"
#include "scene/slot.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// `bar`, `vbar` and `hotbar`. The value lives in a `ui.adjustment`.
class BarNode final : public Node {
public:
    using Node::Node;

    [[nodiscard]] Placement placement() const override {
        return kind() == NodeKind::kHotbar ? spot_placement(*this) : Node::placement();
    }

    int focus_part_at(Vec2 point) override { return usable() && Rect::of_size(size()).contains(point) ? 0 : -1; }

    [[nodiscard]] std::vector<Rect> focus_boxes() const override {
        return usable() ? std::vector{Rect::of_size(size())} : std::vector<Rect>();
    }

    std::optional<Value> attribute(std::string_view name) override {
        return name == "adjustment" ? adjustment_ : Node::attribute(name);
    }

    void on_focus(int part) override { act(get(part >= 0 ? Prop::hovered : Prop::unhovered)); }

    bool on_event(const InputEvent& event, const Listener& self) override {
        Focus& focus = stage().focus;
        const Keymap& keymap = stage().keymap;
        const float along = self.local(event.mouse)[axis_];
        if (!focus.grabbed_by(*this)) {
            if (focus.part_of(*this) < 0 || !keymap.matches(event, "bar_activate")) return false;
            focus.grab(self);
            by_mouse_ = event.from_mouse();
            const bool on_thumb = along >= fore_ && along < fore_ + thumb_length_;
            hold_ = on_thumb ? along - fore_ : thumb_length_ / 2;
            if (get(Prop::activate_sound).truthy())
                stage().hooks.actions.play_interface_sound(get(Prop::activate_sound));
        } else if (keymap.matches(event, "bar_deactivate")) {
            focus.release();
            stage().repoll();
            stage().finish(stage().hooks.adjustments.release_adjustment(adjustment_));
            act(get(Prop::released));
            return true;
        }
        if (by_mouse_ && event.from_mouse() && travel_ > 0) {
            const double share = std::clamp((along - hold_ - gutter_) / travel_, 0.0F, 1.0F);
            stage().finish(stage().hooks.adjustments.slide_adjustment(adjustment_, backwards_ ? 1 - share : share));
        }
        constexpr const char* kSteps[2][2] = {{"bar_left", "bar_right"}, {"bar_up", "bar_down"}};
        for (int forwards = 0; forwards < 2; ++forwards) {
            if (!keymap.matches(event, kSteps[axis_][forwards])) continue;
            const int steps = (forwards == 1) != backwards_ ? 1 : -1;
            stage().finish(stage().hooks.adjustments.step_adjustment(adjustment_, steps));
        }
        return true;
    }

private:
    [[nodiscard]] bool unscrollable() const { return reading_[1].number() <= 0; }
    [[nodiscard]] bool usable() const {
        return reading_[3].truthy() && !(unscrollable() && !get(Prop::unscrollable).is_none());
    }

    WidgetState choose_state(WidgetState inherited) override {
        if (game_changed() && !stage().focus.grabbed_by(*this)) {
            adjustment_ =
                stage().hooks.adjustments.bar_adjustment(get(Prop::value), get(Prop::range), get(Prop::adjustment),
                                                         get(Prop::changed), get(Prop::scrolls), adjustment_);
        }
        // The value, range and page, whether it can be moved, and when to look again.
        Value reading = stage().hooks.adjustments.read_adjustment(adjustment_, age());
        if (std::exchange(reading_, reading) != reading) stage().request_frame();
        if (!reading_[4].is_none()) wake_at(stage().pass().now + reading_[4].number());
        if (unscrollable() && get(Prop::unscrollable).is_text("insensitive")) return WidgetState::kInsensitive;
        return reading_[3].truthy() ? widget_state(true, stage().focus.part_of(*this) >= 0, false) : inherited;
    }

    [[nodiscard]] Value side(int which) {
        if (kind() != NodeKind::kHotbar) return get(Prop::left_bar + which);
        const bool full = (which == 0) != backwards_;
        return imagemap_part(stage(), *this, widget_state(true, state() == WidgetState::kHover, full));
    }

    Vec2 measure(Vec2 room) override {
        const bool hot = kind() == NodeKind::kHotbar;
        const Vec2 size = hot ? spot_box(*this).size() : at_least(room);
        axis_ = (hot ? size.y > size.x : flag(Prop::bar_vertical)) ? 1 : 0;
        backwards_ = flag(Prop::bar_invert) != (axis_ == 1);
        gutter_ = number(Prop::left_gutter);
        const float length = size[axis_] - gutter_ - number(Prop::right_gutter);
        const double range = reading_[1].number();
        const double page = reading_[2].number();

        Vec2 thumb_room = size;
        thumb_room[axis_] = range + page > 0 ? std::floor(static_cast<float>(length * page / (range + page))) : length;
        if (page > 0) thumb_room[axis_] = std::max(thumb_room[axis_], std::min(size[1 - axis_], length));
        thumb_.update(stage(), get(Prop::thumb));
        shadow_.update(stage(), get(Prop::thumb_shadow));
        if (shadow_) lay_out(*shadow_, thumb_room);
        const Vec2 thumb = thumb_ ? lay_out(*thumb_, thumb_room) : Vec2{};
        const Value& overlap = get(Prop::thumb_offset);
        const auto overlap_at = [&](int end) {
            return static_cast<float>(std::abs(overlap.number(overlap[end].number())));
        };
        thumb_length_ = thumb[axis_] - overlap_at(0) - overlap_at(1);
        travel_ = length - thumb_length_;

        const double share = range > 0 ? std::clamp(reading_[0].number() / range, 0.0, 1.0) : 1;
        fore_ = gutter_ + std::floor(static_cast<float>(travel_ * (backwards_ ? 1 - share : share)) + 0.001F);
        thumb_corner_[axis_] = fore_ - overlap_at(0);
        thumb_corner_[1 - axis_] = std::floor((size[1 - axis_] - thumb[1 - axis_]) * number(Prop::thumb_align));
        for (int which = 0; which < 2; ++which) {
            Vec2 corner;
            Vec2 extent = size;
            corner[axis_] = which == 0 ? 0 : fore_ + thumb_length_;
            extent[axis_] = which == 0 ? fore_ : size[axis_] - corner[axis_];
            boxes_[which] = Rect::at(corner, extent);
            sides_[which].update(stage(), side(which));
            if (sides_[which]) lay_out(*sides_[which], hot ? room : flag(Prop::bar_resizing) ? extent : size);
        }
        return size;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (unscrollable() && get(Prop::unscrollable).is_text("hide")) return;
        listen(pass, paint);
        if (shadow_) draw_at(*shadow_, thumb_corner_, pass, paint);
        for (int which = 0; which < 2; ++which) {
            if (!sides_[which] || boxes_[which].empty()) continue;
            pass.painter.push_clip(boxes_[which], paint.transform);
            draw_at(*sides_[which], flag(Prop::bar_resizing) ? boxes_[which].corner() : Vec2{}, pass, paint);
            pass.painter.pop_clip();
        }
        if (thumb_) draw_at(*thumb_, thumb_corner_, pass, paint);
    }

    Value adjustment_;
    Value reading_;
    Slot sides_[2];
    Slot thumb_;
    Slot shadow_;
    Rect boxes_[2];
    Vec2 thumb_corner_;
    int axis_ = 0;
    float gutter_ = 0;
    float fore_ = 0;  // Where the first side ends.
    float thumb_length_ = 0;
    float travel_ = 0;
    float hold_ = 0;  // Where on the thumb the mouse took it.
    bool backwards_ = false;
    bool by_mouse_ = false;
};

}  // namespace

NodePtr make_bar_node(Stage& stage, NodeKind kind) { return std::make_shared<BarNode>(stage, kind); }

}  // namespace emaki
