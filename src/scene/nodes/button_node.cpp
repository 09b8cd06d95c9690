#include <algorithm>

#include "base/scoped_value.h"
#include "scene/nodes/factories.h"
#include "scene/nodes/state_pictures.h"
#include "scene/nodes/window_node.h"
#include "scene/stage.h"

namespace emaki {
namespace {

class ButtonNode : public WindowNode {
public:
    using WindowNode::WindowNode;

    bool on_event(const InputEvent& event, const Listener& /*self*/) override {
        if (!sensitive_) return false;
        const Keymap& keymap = stage().keymap;
        const bool focused = stage().focus.part_of(*this) >= 0;
        const bool has_alternate = !get(Prop::alternate).is_none();
        if (keymap.matches_any(event, get(Prop::keysym)) || (focused && keymap.matches(event, "button_select"))) {
            return activate(Prop::action);
        }
        if (has_alternate && (keymap.matches_any(event, get(Prop::alternate_keysym)) ||
                              (focused && keymap.matches(event, "button_alternate")))) {
            return activate(Prop::alternate);
        }
        return focused && (keymap.matches(event, "button_ignore") ||
                           (has_alternate && keymap.matches(event, "button_alternate_ignore")));
    }

    int focus_part_at(Vec2 point) override { return sensitive_ && passes_focus_mask(stage(), *this, point) ? 0 : -1; }

    [[nodiscard]] std::vector<Rect> focus_boxes() const override {
        if (!sensitive_) return {};
        const auto inset = [&](int side) {
            return static_cast<float>(get(Prop::keyboard_focus_insets)[side].number());
        };
        return {{inset(0), inset(1), size().x - inset(0) - inset(2), size().y - inset(1) - inset(3)}};
    }

    void on_focus(int part) override {
        const Value hovered = get(Prop::hovered);
        if (part >= 0) {
            play(Prop::hover_sound);
            act(hovered);
        } else {
            if (!hovered.is_none()) stage().hooks.actions.run_unhovered(hovered);
            act(get(Prop::unhovered));
        }
    }

    [[nodiscard]] double alarm_time() const override { return periodic_at_; }

    void on_alarm(bool /*blocked*/) override {
        const double now = stage().clock.now();
        periodic_at_ = kNever;
        const Value again = stage().hooks.actions.run_periodic(get(Prop::action), now - birth_time());
        // An action that asks for no wait at all is still called no more than once a frame.
        constexpr double kShortestWait = 1.0 / 60;
        periodic_at_ = now + std::max(again.number(kNever), kShortestWait);
    }

    [[nodiscard]] std::optional<WidgetState> button_state() const override { return state(); }

protected:
    WidgetState choose_state(WidgetState /*inherited*/) override {
        if (game_changed()) {
            const int bits =
                stage().hooks.actions.button_state(get(Prop::action), get(Prop::sensitive), get(Prop::selected));
            sensitive_ = (bits & 1) != 0;
            selected_ = (bits & 2) != 0;
            begin_at(stage().pass().now);
            periodic_at_ = (bits & 4) != 0 ? stage().pass().now : kNever;
            if (stage().focus.part_of(*this) >= 0) stage().hooks.focus.follow_tooltip();
        }
        return widget_state(sensitive_, stage().focus.part_of(*this) >= 0, selected_);
    }

    Vec2 measure(Vec2 room) override {
        const ScopedValue inside(stage().pass().in_button, true);
        return WindowNode::measure(room);
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        const std::size_t first = pass.listeners != nullptr ? pass.listeners->size() : 0;
        WindowNode::paint(pass, paint);
        if (pass.listeners == nullptr || flag(Prop::key_events, stage().focus.part_of(*this) >= 0)) return;
        const auto takes_keys = [](const Listener& inner) {
            return inner.node->kind() == NodeKind::kKey || inner.node->kind() == NodeKind::kInput;
        };
        std::vector<Listener>& all = *pass.listeners;
        all.erase(std::remove_if(all.begin() + static_cast<std::ptrdiff_t>(first), all.end(), takes_keys), all.end());
    }

    [[nodiscard]] bool takes_input() const override { return true; }

private:
    void play(Prop sound) {
        const Value* own = settings().find(sound, WidgetState::kHover);
        const Value name = own != nullptr ? *own : style().get(sound, WidgetState::kHover);
        if (name.truthy()) stage().hooks.actions.play_interface_sound(name);
    }

    bool activate(Prop action) {
        play(Prop::activate_sound);
        act(get(action));
        return true;
    }

    double periodic_at_ = kNever;
    bool sensitive_ = false;
    bool selected_ = false;
};

class ImageButtonNode final : public ButtonNode {
public:
    explicit ImageButtonNode(Stage& stage) : ButtonNode(stage, NodeKind::kImageButton) {}

private:
    void on_changed() override { picture_.reset(); }

    Value replacement() override {
        if (!picture_) picture_ = picture_for_state(stage(), *this, state());
        return *picture_;
    }

    std::optional<Value> picture_;  // Finding it may ask the disk.
};

class HotspotNode final : public ButtonNode {
public:
    explicit HotspotNode(Stage& stage) : ButtonNode(stage, NodeKind::kHotspot) {}

    [[nodiscard]] Placement placement() const override { return spot_placement(*this); }

    int focus_part_at(Vec2 point) override {
        if (ButtonNode::focus_part_at(point) < 0) return -1;
        return !shape_ || is_opaque_at(stage(), *shape_, point) ? 0 : -1;
    }

private:
    Vec2 measure(Vec2 room) override {
        const Vec2 size = spot_box(*this).size();
        part_.update(stage(), imagemap_part(stage(), *this, state()));
        const bool shaped = stage().pass().imagemap->flag(Prop::alpha, true);
        shape_.update(stage(), shaped ? imagemap_part(stage(), *this, WidgetState::kHover) : Value());
        lay_out(*part_, room);
        if (shape_) lay_out(*shape_, room);
        for (std::size_t index = 0; index < children().size(); ++index) {
            lay_out(*children()[index], size);
            place(index, Rect::of_size(size));
        }
        return size;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        listen(pass, paint);
        part_->draw(pass, paint);
        Node::paint(pass, paint);  // NOLINT(bugprone-parent-virtual-call): it has no window's layers.
    }

    Slot part_;
    Slot shape_;
};

}  // namespace

NodePtr make_button_node(Stage& stage, NodeKind kind) {
    if (kind == NodeKind::kImageButton) return std::make_shared<ImageButtonNode>(stage);
    if (kind == NodeKind::kHotspot) return std::make_shared<HotspotNode>(stage);
    return std::make_shared<ButtonNode>(stage, kind);
}

}  // namespace emaki
