#include "scene/focus.h"

#include <cmath>
#include <span>
#include <tuple>

#include "base/scoped_value.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// A point that only a modal screen covers, and no modal window.
constexpr Vec2 kNowhere{-1e9F, -1e9F};

/// How far `to` lies from `from` in a direction; empty if it is not on that side.
std::optional<float> distance_ahead(const Rect& from, const Rect& to, int axis, int direction) {
    const auto gap = [&](int along) {
        return std::max(to.corner()[along] - from.corner()[along] - from.size()[along],
                        from.corner()[along] - to.corner()[along] - to.size()[along]);
    };
    const Vec2 step = to.center() - from.center();
    // Boxes that overlap by more than a little are beside each other, not ahead.
    if (step[axis] * direction <= 0 || gap(axis) < -0.2F * std::min(from.size()[axis], to.size()[axis])) {
        return std::nullopt;
    }
    // Staying in the row or column matters far more than nearness.
    constexpr float kSidewaysCost = 32;
    const int across = 1 - axis;
    const float sideways = gap(across) >= 0 ? gap(across) + 1 : 0;
    return std::max(gap(axis), 0.0F) + kSidewaysCost * sideways + std::abs(step[across]) / 1000;
}

std::string_view screen_name_of(const Listener& listener) {
    return listener.screen ? listener.screen->screen_name() : "";
}

/// The part after or before the focused one, in the order of drawing and round again. Its listener is null if none.
std::pair<Listener, int> next_in_order(std::span<const Listener> listeners, const NodePtr& focused, int focused_part,
                                       int direction) {
    std::vector<std::pair<Listener, int>> parts;
    std::ptrdiff_t place = direction > 0 ? -1 : 0;
    for (const Listener& listener : listeners) {
        if (!listener.node->flag(Prop::keyboard_focus, true)) continue;
        for (int part = 0; part < std::ssize(listener.node->focus_boxes()); ++part) {
            if (listener.node == focused && part == focused_part) place = std::ssize(parts);
            parts.emplace_back(listener, part);
        }
    }
    if (parts.empty()) return {};
    return parts[(place + direction + std::ssize(parts)) % std::ssize(parts)];
}

}  // namespace

void Focus::set_listeners(std::vector<Listener> listeners) {
    listeners_ = std::move(listeners);
    const auto latest = [&](const Listener& old) { return std::ranges::find(listeners_, old.node, &Listener::node); };
    if (const auto found = latest(focused_); found != listeners_.end()) focused_ = *found;
    if (grab_.node) grab_ = latest(grab_) != listeners_.end() ? *latest(grab_) : Listener{};
}

std::size_t Focus::blocked_count(Vec2 point) const {
    for (std::size_t index = listeners_.size(); index-- > 0;) {
        if (listeners_[index].node->blocks(point, listeners_[index])) return index + 1;
    }
    return 0;
}

void Focus::settle() {
    if (grab_.node) return;
    if (const NodePtr wanted = std::exchange(wanted_, {}).lock()) {
        const auto drawn = std::ranges::find(listeners_, wanted, &Listener::node);
        if (drawn != listeners_.end() && !wanted->focus_boxes().empty()) {
            by_mouse_ = false;
            give(Listener(*drawn), 0);
        }
    }
    if (by_mouse_) {
        follow_mouse();
        return;
    }
    const auto open = listeners_.begin() + static_cast<std::ptrdiff_t>(blocked_count(kNowhere));
    const auto found = std::ranges::find(open, listeners_.end(), focused_.node, &Listener::node);
    const bool kept = found != listeners_.end() && std::ssize(found->node->focus_boxes()) > part_;
    if (!kept && !take_same_place()) take_default();
}

std::vector<const Listener*> Focus::focusable_in(std::string_view screen_name) const {
    std::vector<const Listener*> found;
    for (std::size_t index = blocked_count(kNowhere); index < listeners_.size(); ++index) {
        const Listener& listener = listeners_[index];
        if (!listener.node->focus_boxes().empty() && screen_name_of(listener) == screen_name)
            found.push_back(&listener);
    }
    return found;
}

/// A screen that is called again has new nodes, but to the player the button is the same.
bool Focus::take_same_place() {
    if (!focused_.screen || rank_ < 0) return false;
    const std::vector<const Listener*> heirs = focusable_in(screen_name_of(focused_));
    if (rank_ >= std::ssize(heirs)) return false;
    const Listener heir = *heirs[rank_];
    if (heir.screen != focused_.screen && heir.node->kind() == focused_.node->kind()) focused_ = heir;
    give(heir, 0);
    stage_.repoll();
    return true;
}

void Focus::follow_mouse() {
    for (std::size_t index = listeners_.size(); index-- > 0;) {
        const Listener listener = listeners_[index];
        const int part = listener.visible.contains(mouse_) ? listener.node->focus_part_at(listener.local(mouse_)) : -1;
        if (part >= 0) return give(listener, part);
        if (listener.node->blocks(mouse_, listener)) break;
    }
    give({}, -1);
}

void Focus::take_default() {
    Listener best;
    float best_rank = 0;
    for (std::size_t index = blocked_count(kNowhere); index < listeners_.size(); ++index) {
        const Node& node = *listeners_[index].node;
        if (node.number(Prop::default_focus) <= best_rank || node.focus_boxes().empty()) continue;
        best = listeners_[index];
        best_rank = node.number(Prop::default_focus);
    }
    give(best, best.node ? 0 : -1);
}

void Focus::give(const Listener& listener, int part) {
    if (listener.node == focused_.node && part == part_) return;
    const Listener before = std::exchange(focused_, listener);
    const Listener after = focused_;
    part_ = part;
    stage_.repoll();
    rank_ = -1;
    if (after.node && !by_mouse_) {
        const std::vector<const Listener*> peers = focusable_in(screen_name_of(after));
        rank_ = std::ranges::find(peers, after.node, &Listener::node) - peers.begin();
    }
    stage_.hooks.focus.follow_tooltip();
    if (before.node != after.node && std::ranges::count(listeners_, before.node, &Listener::node) > 0) {
        const ScopedValue screen(stage_.screen, before.screen.get());
        before.node->on_focus(-1);
    }
    if (after.node) {
        const ScopedValue screen(stage_.screen, after.screen.get());
        after.node->on_focus(part);
    }
}

Rect Focus::focused_box() const {
    return focused_.node ? focused_.to_canvas.bounds(Rect::of_size(focused_.node->size())) : Rect{};
}

bool Focus::move(int axis, int direction) {
    std::optional<Rect> from;
    if (const auto boxes = focused_.node ? focused_.node->focus_boxes() : std::vector<Rect>(); !boxes.empty()) {
        from = focused_.to_canvas.bounds(boxes[std::min<std::size_t>(part_, boxes.size() - 1)]);
    }
    Listener best;
    int best_part = -1;
    float best_distance = 0;
    for (std::size_t index = blocked_count(kNowhere); index < listeners_.size(); ++index) {
        const Listener& listener = listeners_[index];
        if (!listener.node->flag(Prop::keyboard_focus, true)) continue;
        const std::vector<Rect> boxes = listener.node->focus_boxes();
        for (int part = 0; part < std::ssize(boxes); ++part) {
            const Rect box = listener.to_canvas.bounds(boxes[part]);
            // With nothing to start from, any arrow goes to the first.
            const auto distance = from ? distance_ahead(*from, box, axis, direction) : std::optional(0.0F);
            if (!distance || (best.node && *distance >= best_distance)) continue;
            best = listener;
            best_part = part;
            best_distance = *distance;
        }
    }
    // A player who cannot see the layout must still reach everything with up and down.
    if (axis == 1 && stage_.hooks.focus.is_self_voicing()) {
        std::tie(best, best_part) =
            next_in_order(std::span(listeners_).subspan(blocked_count(kNowhere)), focused_.node, part_, direction);
    }
    if (!best.node) return false;
    by_mouse_ = false;
    give(best, best_part);
    return true;
}

bool Focus::deliver(const Listener& listener, const InputEvent& event) {
    const ScopedValue screen(stage_.screen, listener.screen.get());
    return listener.node->on_event(event, listener) || stage_.finished();
}

void Focus::follow_press(const InputEvent& event) {
    if (stage_.keymap.matches(event, "viewport_drag_end")) pressed_at_.reset();
    if (!pressed_at_ || event.type != InputEvent::Type::kMouseMove) return;
    const Vec2 from = *pressed_at_;
    if (std::hypot(mouse_.x - from.x, mouse_.y - from.y) < stage_.drag_radius) return;
    pressed_at_.reset();
    for (std::size_t index = listeners_.size(), blocked = blocked_count(from); index-- > blocked;) {
        if (listeners_[index].node->take_drag(from, listeners_[index])) return give({}, -1);
    }
}

Focus::Outcome Focus::dispatch(const InputEvent& event) {
    mouse_ = event.mouse;
    follow_press(event);
    if (grab_.node) {
        deliver(Listener(grab_), event);
        // An author's displayable may follow the mouse, as a drawn pointer does.
        for (const Listener& listener : std::vector(listeners_)) {
            if (event.from_mouse() && listener.node->kind() == NodeKind::kCustom) deliver(listener, event);
        }
        return Outcome::kUsed;
    }
    if (event.only_ends_drag) return Outcome::kUsed;
    if (event.from_mouse()) {
        by_mouse_ = true;
        follow_mouse();
    } else if (!focused_.node) {
        by_mouse_ = false;
    }
    Outcome outcome = Outcome::kUnused;
    // An action may start an interaction of its own, which replaces the list.
    const std::vector<Listener> listeners = listeners_;
    for (auto listener = listeners.rbegin(); listener != listeners.rend(); ++listener) {
        if (deliver(*listener, event)) {
            if (listener->node->button_state() && stage_.keymap.matches(event, "viewport_drag_start"))
                pressed_at_ = event.mouse;
            return Outcome::kUsed;
        }
        if (listener->node->blocks(event.from_mouse() ? event.mouse : kNowhere, *listener)) {
            outcome = Outcome::kBlocked;
            break;
        }
    }
    constexpr const char* kArrows[] = {"focus_left", "focus_right", "focus_up", "focus_down"};
    for (int arrow = 0; arrow < 4; ++arrow) {
        if (stage_.keymap.matches(event, kArrows[arrow]) && move(arrow / 2, arrow % 2 * 2 - 1)) return Outcome::kUsed;
    }
    return outcome;
}

bool Focus::advance() {
    bool advanced = false;
    for (const Listener& listener : std::vector(listeners_)) advanced = listener.node->advance() || advanced;
    return advanced;
}

double Focus::next_alarm(bool paused) const {
    double soonest = kNever;
    for (std::size_t index = paused ? blocked_count(kNowhere) : 0; index < listeners_.size(); ++index) {
        soonest = std::min(soonest, listeners_[index].node->alarm_time());
    }
    return soonest;
}

void Focus::ring_alarms(bool paused) {
    const double now = stage_.clock.now();
    if (next_alarm(paused) > now) return;
    const std::size_t blocked = blocked_count(kNowhere);
    const std::vector<Listener> listeners = listeners_;
    for (std::size_t index = paused ? blocked : 0; index < listeners.size() && !stage_.finished(); ++index) {
        if (listeners[index].node->alarm_time() > now) continue;
        const ScopedValue screen(stage_.screen, listeners[index].screen.get());
        listeners[index].node->on_alarm(index + 1 < blocked);
    }
}

}  // namespace emaki
