// Nodes whose child is chosen as the game goes.
#include "base/scoped_value.h"
#include "scene/nodes/factories.h"
#include "scene/slot.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// Asks Python for its child: `ConditionSwitch`, `DynamicImage`, `DynamicDisplayable`.
class DynamicNode : public Node {
public:
    using Node::Node;

    [[nodiscard]] Placement placement() const override {
        return child_ ? Node::placement().over(child_->placement()) : Node::placement();
    }
    void notify(std::string_view event) override {
        if (child_) child_->notify(event);
    }

protected:
    /// Returns the child, and the seconds until it should be asked again.
    virtual Value choose(Vec2 /*room*/, double shown, double animated) {
        return stage().hooks.displayables.choose_child(get(Prop::source), shown, animated, state_name(state()));
    }

    void on_changed() override { due_ = -kNever; }

    Vec2 measure(Vec2 room) override {
        const LayoutPass& pass = stage().pass();
        if (game_changed() || pass.now >= due_ || room != room_) {
            room_ = room;
            const Value choice = choose(room, age(), pass.now - pass.shown_since);
            child_.update(stage(), choice[0]);
            // What it rendered while choosing may move, and its choice may depend on that.
            due_ = std::min(pass.wake_time, pass.now + choice[1].number(kNever));
        }
        wake_at(due_);
        return child_ ? lay_out(*child_, room) : Vec2{};
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (child_) child_->draw(pass, paint);
    }

    void ask_again_at(double time) { due_ = std::min(due_, time); }

private:
    Slot child_;
    Vec2 room_;
    double due_ = -kNever;
};

/// Runs its child's clocks ahead of the stage's, or behind.
class RetimedNode final : public Node {
public:
    explicit RetimedNode(Stage& stage) : Node(stage, NodeKind::kDynamic) {}

    [[nodiscard]] Placement placement() const override { return children().front()->placement(); }

    void set_lead(double seconds) {
        lead_ = seconds;
        expire();
    }

private:
    Vec2 measure(Vec2 room) override {
        LayoutPass& pass = stage().pass();
        const ScopedValue now(pass.now, pass.now + lead_);
        const Vec2 size = lay_out(*children().front(), room);
        pass.wake_time -= lead_;
        return size;
    }

    double lead_ = 0;
};

/// A `renpy.Displayable` of the author's. The `Render` that it returns describes its child.
class CustomNode final : public DynamicNode {
public:
    explicit CustomNode(Stage& stage) : DynamicNode(stage, NodeKind::kCustom) {}

    [[nodiscard]] Placement placement() const override { return placement_; }

    bool on_event(const InputEvent& event, const Listener& self) override {
        const Vec2 point = self.local(event.mouse);
        return stage().hooks.displayables.custom_event(get(Prop::source), describe_event(event), point.x, point.y,
                                                       shown_for());
    }

    [[nodiscard]] double alarm_time() const override { return timeout_; }

    void on_alarm(bool /*blocked*/) override {
        timeout_ = kNever;
        const Vec2 point = Listener{nullptr, to_canvas_}.local(stage().focus.mouse());
        stage().hooks.displayables.custom_event(get(Prop::source), {}, point.x, point.y, shown_for());
    }

    std::optional<Value> invoke(std::string_view method, const Value& arguments) override {
        const double time = stage().clock.now() + arguments[0].number();
        if (method == "redraw") {
            ask_again_at(time);
            stage().repoll();
        } else if (method == "timeout") {
            timeout_ = std::min(timeout_, time);
        } else if (method == "render") {
            return render_child(arguments);
        } else {
            return std::nullopt;
        }
        return Value();
    }

private:
    [[nodiscard]] double shown_for() const { return stage().clock.now() - born_; }

    Value choose(Vec2 room, double shown, double animated) override {
        born_ = stage().pass().now - shown;
        spare_ = std::exchange(rendered_, {});
        Value result = stage().hooks.displayables.custom_render(get(Prop::source), shared_from_this(), room.x, room.y,
                                                                shown, animated);
        spare_.clear();
        placement_ = Node::placement();  // NOLINT(bugprone-parent-virtual-call): its own, not its child's.
        stage().request_frame();
        return result;
    }

    /// `renpy.render`. A child that the last render had too keeps its nodes, and so its clocks.
    Value render_child(const Value& arguments) {
        auto kept = std::ranges::find(spare_, arguments[0], &Rendered::source);
        Rendered child = kept != spare_.end() ? std::move(*kept) : Rendered{arguments[0]};
        if (kept != spare_.end()) spare_.erase(kept);
        child.slot.update(stage(), child.source);
        NodePtr node = child.slot.node();
        if (const double lead = arguments[3].number(); node && (lead != 0 || child.retimed)) {
            if (!child.retimed) child.retimed = std::make_shared<RetimedNode>(stage());
            node->begin_at(born_);
            child.retimed->set_children({node});
            child.retimed->set_lead(lead);
            node = child.retimed;
        }
        const Value own = child.slot.node();
        rendered_.push_back(std::move(child));
        return std::vector<Value>{own, measure_for_python(stage(), node, arguments[1].number(), arguments[2].number())};
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        DynamicNode::paint(pass, paint);
        to_canvas_ = paint.transform;
        listen(pass, paint);
    }

    struct Rendered {
        Value source;
        Slot slot;
        std::shared_ptr<RetimedNode> retimed;  ///< Once it has been given another time than its parent's.
    };

    std::vector<Rendered> rendered_;
    std::vector<Rendered> spare_;
    Placement placement_;
    Affine to_canvas_;
    double born_ = 0;
    double timeout_ = kNever;
};

/// One child of a `showif`, which stays until it has played its `hide`.
class ShowIfNode final : public Node {
public:
    explicit ShowIfNode(Stage& stage) : Node(stage, NodeKind::kShowIf) {}

    [[nodiscard]] Placement placement() const override {
        return visible_ ? children().front()->placement() : Placement();
    }

    [[nodiscard]] bool is_hidden() const override { return !visible_; }

private:
    Vec2 measure(Vec2 room) override {
        Node& child = *children().front();
        const bool wanted = flag(Prop::condition);
        if (wanted_ != wanted && (wanted || wanted_)) child.notify(!wanted ? "hide" : wanted_ ? "show" : "appear");
        wanted_ = wanted;
        const Vec2 size = wanted || (visible_ && child.busy()) ? lay_out(child, room) : Vec2{};
        visible_ = wanted || (visible_ && child.busy());
        return visible_ ? size : Vec2{};
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        DrawPass leaving{pass.painter};
        if (visible_) children().front()->draw(wanted_ == true ? pass : leaving, paint);
    }

    std::optional<bool> wanted_;
    bool visible_ = false;
};

}  // namespace

NodePtr make_dynamic_node(Stage& stage) { return std::make_shared<DynamicNode>(stage, NodeKind::kDynamic); }
NodePtr make_custom_node(Stage& stage) { return std::make_shared<CustomNode>(stage); }
NodePtr make_show_if_node(Stage& stage) { return std::make_shared<ShowIfNode>(stage); }

}  // namespace emaki
