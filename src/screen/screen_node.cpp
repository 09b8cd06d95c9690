#include "screen/screen_node.h"

#include <algorithm>

#include "base/scoped_value.h"
#include "embed/placed.h"
#include "scene/stage.h"

namespace emaki {

ScreenRequest read_screen_request(const Object& info) {
    ScreenRequest request{info.attr("name").text(),
                          {info.attr("args"), info.attr("kwargs")},
                          info.attr("widget_properties"),
                          info.attr("scope"),
                          info};
    // It may come from a save.
    if (!request.arguments.positional.is_tuple() || !request.arguments.keywords.is_dict() || !request.scope.is_dict())
        throw GameError("a screen's arguments or variables are damaged");
    return request;
}

ScreenNode::ScreenNode(const ScreenServices& services, ScreenRequest request)
    : Node(services.stage, NodeKind::kScreen),
      services_(services),
      request_(std::move(request)),
      screen_(services.library.require(request_.name).shared_from_this()),
      scope_{request_.scope},
      builder_(services.stage, services.bridge, services.library),
      contents_(make_node(services.stage, NodeKind::kFixed)) {}

void ScreenNode::show_again(ScreenRequest request) {
    request_ = std::move(request);
    scope_.variables = request_.scope;
    stale_ = true;
    is_own_heir_ = true;
}

void ScreenNode::inherit(ScreenNode& old) {
    builder_.inherit(old.builder_);
    scope_.used = std::exchange(old.scope_.used, {});
    std::erase_if(scope_.used, [](const auto& entry) { return entry.first != kNamedUse; });
}

std::vector<StatefulNode> ScreenNode::nodes_with_state() const {
    return stateful_nodes(contents_, [&](const Node& node) { return builder_.id_of(node); });
}

bool ScreenNode::follow_edit(bool anyway) {
    Screen* present = services_.library.find(request_.name);
    if (present == nullptr || (present == screen_.get() && !builder_.is_outdated() && !anyway)) return false;
    if (earlier_nodes_.empty()) earlier_nodes_ = nodes_with_state();
    builder_.forget_nodes();
    screen_ = present->shared_from_this();
    return stale_ = true;
}

Object ScreenNode::run_statements() {
    // A program that replaces a picture may remove it first, and a screen that asks for its date would then fail.
    constexpr double kGraceSeconds = 2;
    try {
        Object values = services_.runner.run(*screen_, scope_);
        file_missing_since_ = kNever;
        return values;
    } catch (const PythonError& error) {
        const double now = stage().clock.now();
        if (stale_ || !error.is_missing_file()) throw;
        file_missing_since_ = std::min(file_missing_since_, now);
        if (now >= file_missing_since_ + kGraceSeconds) throw;
        return {};
    }
}

void ScreenNode::run() {
    if (running_) return;
    const NodePtr alive = shared_from_this();
    const ScopedValue current(stage().screen, this);
    {
        const ScopedValue running(running_, true);
        const std::uint64_t updates = services_.smooth_changes.live_updates();
        placed(screen_->definition().place, [&] { screen_->bind(request_.arguments, scope_.variables); });
        const Object values = run_statements();
        drives_motion_ = !values || services_.smooth_changes.live_updates() != updates;
        if (values) adopt(builder_.build(screen_->plan(), values, request_.widget_properties));
    }
    stale_ = false;
    if (!earlier_nodes_.empty()) hand_on_state(std::exchange(earlier_nodes_, {}), nodes_with_state());
    has_run_ = true;
    if (!pending_event_.empty()) notify(std::exchange(pending_event_, {}));
}

void ScreenNode::adopt(WidgetDraft& draft) {
    bool changed = contents_->set_children(draft.children) || draft.children_changed;
    if (changed) contents_->invalidate();
    changed |= assign(draft.of(WidgetPart::kMain));
    Settings& place = draft.of(WidgetPart::kInner);
    if (place.empty()) {
        sheet_.reset();
    } else {
        if (!sheet_) sheet_ = make_node(stage(), NodeKind::kTransform);
        if (place.find(Prop::transform_anchor) == nullptr) place.set(Prop::transform_anchor, true);
        for (const Prop anchor : {Prop::xanchor, Prop::yanchor}) {
            if (place.find(anchor) == nullptr) place.set(anchor, 0);
        }
        // Padded to its diagonal, a sheet that is turned by 0 would fall between pixels.
        if (place.find(Prop::rotate_pad) == nullptr) place.set(Prop::rotate_pad, false);
        changed |= sheet_->assign(place);
        sheet_->set_children({contents_});
        if (changed) sheet_->invalidate();
    }
    changed |= set_children({sheet_ ? sheet_ : contents_});
    if (!changed) return;
    invalidate();
    stage().repoll();
}

NodePtr ScreenNode::widget(const Value& id) {
    if (stale_) run();
    return builder_.widget(id);
}

bool ScreenNode::set_attribute(std::string_view name, const Value& value) {
    if (name == "hides_at_once") hides_at_once_ = value.truthy();
    return name == "hides_at_once";
}

void ScreenNode::notify(std::string_view event) {
    if (hides_at_once_ && event == "hide") return;
    if (stale_ && (event == "show" || event == "replace")) {
        pending_event_ = event;
        return;
    }
    const ScopedValue current(stage().screen, this);
    // Its transforms stay on, so they must not play their way out.
    const bool stays = std::exchange(is_own_heir_, false) && event == "replaced";
    for (const NodePtr& child : std::vector(contents_->children())) {
        if (child->kind() != NodeKind::kOn && !stays) child->notify(event);
    }
    for (const NodePtr& handler : std::vector(builder_.event_handlers())) handler->notify(event);
    if (!busy()) return;
    contents_->invalidate();
    if (sheet_) sheet_->invalidate();
    invalidate();
}

bool ScreenNode::busy() const { return std::ranges::any_of(contents_->children(), &Node::busy); }

Vec2 ScreenNode::measure(Vec2 room) {
    // The old side of a transition may hold a screen that was shown and hidden with no interaction between.
    if (!has_run_) run();
    if (children().empty()) return room;
    const ScopedValue current(stage().screen, this);
    placed(screen_->definition().place, [&] { lay_out(*children().front(), room); });
    place(0, Rect::of_size(room));
    return room;
}

void ScreenNode::paint(DrawPass& pass, const Paint& paint) {
    DrawPass inside{pass.painter, flag(Prop::sensitive, true) ? pass.listeners : nullptr, this};
    if (flag(Prop::modal)) listen(pass, paint);
    Node::paint(inside, paint);
}

}  // namespace emaki
