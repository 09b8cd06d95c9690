#pragma once

#include "scene/smooth_changes.h"
#include "screen/builder.h"
#include "screen/heirs.h"
#include "screen/runner.h"

namespace emaki {

/// What every shown screen needs. All of it must outlive them.
struct ScreenServices {
    Stage& stage;
    Bridge& bridge;
    ScreenLibrary& library;
    ScreenRunner& runner;
    const SmoothChanges& smooth_changes;
};

/// How a screen was shown: plain data, which snapshots keep.
struct ScreenRequest {
    std::string name;
    CallArguments arguments;
    Object widget_properties;  ///< A dict of dicts, by id; may be empty.
    Object scope;              ///< The screen's variables.
    Object info;               ///< What `renpy.current_screen()` gives.
};

/// From a `ShownScreen` of python/emaki/runtime/screens.py.
ScreenRequest read_screen_request(const Object& info);

/// A shown screen: it runs its statements, and keeps their nodes.
class ScreenNode final : public Node {
public:
    ScreenNode(const ScreenServices& services, ScreenRequest request);

    [[nodiscard]] const ScreenRequest& request() const { return request_; }
    /// For a screen that is shown again while it is showing: its nodes, and so their clocks, stay.
    void show_again(ScreenRequest request);
    /// For a screen that replaces `old`: each `use` with an id keeps its variables and nodes.
    void inherit(ScreenNode& old);

    /// After an edit. If the screen, or one that it uses, has been defined again, or if `anyway`, the next run makes
    /// new nodes. Variables, scroll positions, clocks and typed text stay. Returns whether it will.
    bool follow_edit(bool anyway);

    /// Runs the screen's statements, and brings its nodes up to date.
    void run();
    /// Whether its last run moved a smooth change, so that it must run for the next frame too.
    [[nodiscard]] bool drives_motion() const { return drives_motion_; }
    [[nodiscard]] NodePtr widget(const Value& id);
    /// The statement that made a node, or null.
    [[nodiscard]] const PlanItem* origin(const Node& node) const { return builder_.origin(screen_->plan(), node); }

    [[nodiscard]] std::string_view screen_name() const override { return request_.name; }
    bool set_attribute(std::string_view name, const Value& value) override;

    /// Delivered after its next run, if it has yet to run.
    void notify(std::string_view event) override;
    [[nodiscard]] bool busy() const override;
    [[nodiscard]] bool blocks(Vec2 /*point*/, const Listener& /*self*/) const override { return flag(Prop::modal); }

private:
    Vec2 measure(Vec2 room) override;
    void paint(DrawPass& pass, const Paint& paint) override;
    void adopt(WidgetDraft& draft);
    [[nodiscard]] std::vector<StatefulNode> nodes_with_state() const;
    /// Empty if a file that it reads has just gone, and may yet come back.
    Object run_statements();

    ScreenServices services_;
    ScreenRequest request_;
    std::shared_ptr<Screen> screen_;
    ScreenScope scope_;
    ScreenBuilder builder_;
    NodePtr contents_;
    NodePtr sheet_;
    std::vector<StatefulNode> earlier_nodes_;  // From before an edit, until the next run.
    std::string pending_event_;
    double file_missing_since_ = kNever;
    bool hides_at_once_ = false;
    bool has_run_ = false;
    bool stale_ = true;
    bool is_own_heir_ = false;  // From `show_again` until it is told that it was replaced.
    bool running_ = false;
    bool drives_motion_ = false;
};

}  // namespace emaki
