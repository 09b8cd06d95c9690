// Statements that draw nothing, and run an action when something happens.
#include <fmt/core.h>

#include "base/errors.h"
#include "scene/nodes/factories.h"
#include "scene/nodes/state_pictures.h"
#include "scene/stage.h"

namespace emaki {
namespace {

class TriggerNode : public Node {
public:
    using Node::Node;

protected:
    Vec2 measure(Vec2 /*room*/) override {
        poll();
        return {};
    }
    void paint(DrawPass& pass, const Paint& paint) override { listen(pass, paint); }
    void run(Prop action) { act(get(action)); }
};

class KeyNode final : public TriggerNode {
public:
    using TriggerNode::TriggerNode;

    bool on_event(const InputEvent& event, const Listener& /*self*/) override {
        if (!stage().keymap.matches_any(event, get(Prop::keys))) return false;
        if (!stage().hooks.actions.is_sensitive(get(Prop::action))) return false;
        run(Prop::action);
        return flag(Prop::capture, true);
    }
};

class TimerNode final : public TriggerNode {
public:
    using TriggerNode::TriggerNode;

    [[nodiscard]] double alarm_time() const override { return since_ + get(Prop::seconds).number(); }

    void on_alarm(bool blocked) override {
        const double now = stage().clock.now();
        if (blocked && flag(Prop::modal)) {
            since_ = now;
            return;
        }
        // A repeating timer keeps its beat, unless it has fallen a whole beat behind.
        const double due = alarm_time();
        since_ = !flag(Prop::repeat) ? kNever : now - due < get(Prop::seconds).number() ? due : now;
        run(Prop::action);
    }

    void postpone_alarm(double seconds) override { since_ += seconds; }

    void inherit_state(const Node& old) override {
        const auto& timer = static_cast<const TimerNode&>(old);
        since_ = timer.since_;
        // One that has rung starts again if the edit has made it repeat.
        started_ = timer.started_ && (since_ != kNever || !flag(Prop::repeat));
    }

private:
    Vec2 measure(Vec2 room) override {
        if (!(get(Prop::seconds).number() > 0)) {
            throw GameError(fmt::format("a timer needs a time above 0, not {}", get(Prop::seconds).describe()));
        }
        if (!std::exchange(started_, true)) since_ = stage().pass().now;
        return TriggerNode::measure(room);
    }

    double since_ = kNever;
    bool started_ = false;
};

class OnNode final : public TriggerNode {
public:
    using TriggerNode::TriggerNode;

    void notify(std::string_view event) override {
        const Value& wanted = get(Prop::event);
        const auto is_it = [&](const Value& name) { return name.is_text(event); };
        if (is_it(wanted) || std::ranges::any_of(wanted.items(), is_it)) run(Prop::action);
    }
};

class MouseAreaNode final : public TriggerNode {
public:
    using TriggerNode::TriggerNode;

    bool on_event(const InputEvent& event, const Listener& self) override {
        const bool inside = self.covers(event.mouse) && passes_focus_mask(stage(), *this, self.local(event.mouse));
        if (std::exchange(inside_, inside) != inside) run(inside ? Prop::hovered : Prop::unhovered);
        return false;
    }

private:
    Vec2 measure(Vec2 room) override {
        poll();
        return at_least(room);
    }

    bool inside_ = false;
};

class DismissNode final : public TriggerNode {
public:
    using TriggerNode::TriggerNode;

    bool on_event(const InputEvent& event, const Listener& /*self*/) override {
        const Value keys = get(Prop::keysym).is_none() ? Value("dismiss") : get(Prop::keysym);
        if (!stage().keymap.matches_any(event, keys)) return false;
        run(Prop::action);
        return true;
    }

    [[nodiscard]] bool blocks(Vec2 /*point*/, const Listener& /*self*/) const override {
        return flag(Prop::modal, true);
    }
};

}  // namespace

NodePtr make_trigger_node(Stage& stage, NodeKind kind) {
    if (kind == NodeKind::kKey) return std::make_shared<KeyNode>(stage, kind);
    if (kind == NodeKind::kTimer) return std::make_shared<TimerNode>(stage, kind);
    if (kind == NodeKind::kOn) return std::make_shared<OnNode>(stage, kind);
    if (kind == NodeKind::kMouseArea) return std::make_shared<MouseAreaNode>(stage, kind);
    return std::make_shared<DismissNode>(stage, kind);
}

}  // namespace emaki
