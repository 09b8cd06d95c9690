#include "explorer/offers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/nearest_name.h"
#include "explorer/story_map.h"

namespace emaki::explore {
namespace {

using Kind = Move::Kind;
using Type = InputEvent::Type;

constexpr std::array<std::string_view, 17> kKindNames{"launch", "start",  "advance", "wait", "choose", "alternate",
                                                      "link",   "key",    "type",    "drag", "click",  "language",
                                                      "menu",   "reload", "return",  "jump", "call"};
constexpr Vec2 kNowhere{-1e9F, -1e9F};
constexpr Vec2 kOffCanvas{-1, -1};
constexpr std::size_t kMostDrags = 200;

InputEvent named(const char* name) { return {.type = Type::kNamed, .mouse = kOffCanvas, .names = {name}}; }
InputEvent mouse(Type type, Vec2 at) { return {.type = type, .mouse = at, .button = type == Type::kMouseMove ? 0 : 1}; }

void gather_words(Node& node, std::string& words) {
    if (node.kind() == NodeKind::kText) {
        const std::string shown = node.shown_text();
        if (!shown.empty()) words.append(words.empty() ? "" : " ").append(shown);
    }
    for (const NodePtr& child : node.children()) gather_words(*child, words);
}

class OfferCollector {
public:
    explicit OfferCollector(const ExplorerServices& engine) : engine_(engine) {}

    void look_at(const Listener& listener) {
        Node& node = *listener.node;
        switch (node.kind()) {
            case NodeKind::kButton:
            case NodeKind::kImageButton:
            case NodeKind::kHotspot:
                return button(listener);
            case NodeKind::kKey:
                return key(listener, node.get(Prop::keys));
            case NodeKind::kDismiss:
                return key(listener, node.get(Prop::keysym).is_none() ? "dismiss" : node.get(Prop::keysym));
            case NodeKind::kInput:
                return input(listener);
            case NodeKind::kBar:
            case NodeKind::kHotbar:
                return bar(listener);
            case NodeKind::kText:
                return links(listener);
            case NodeKind::kDrag:
                return drags_.push_back(listener);
            case NodeKind::kCustom:
                return custom(listener);
            default:
                return;
        }
    }

    /// Empty unless it is a timer that matters and has yet to ring.
    [[nodiscard]] std::string timer_effect(const Listener& listener) const {
        const bool runs = listener.node->kind() == NodeKind::kTimer && listener.node->alarm_time() != kNever;
        return runs ? effect_of(listener.node->get(Prop::action)) : std::string();
    }

    void pair_drags() {
        const std::size_t most = offers.size() + kMostDrags;
        for (const Listener& held : drags_) {
            const Vec2 from = box_of(held).center();
            if (!held.node->get(Prop::clicked).is_none())
                add(held, Kind::click, drag_name(held), {}).events = stroke(from, from);
            if (!held.node->flag(Prop::draggable, true)) continue;
            for (const Listener& target : drags_) {
                if (&target == &held || !target.node->flag(Prop::droppable, true) || offers.size() >= most) continue;
                add(held, Kind::drag, fmt::format("{} to {}", drag_name(held), drag_name(target)), {}).events =
                    stroke(from, box_of(target).center());
            }
        }
    }

    std::vector<Offer> offers;
    bool has_custom = false;

private:
    static std::string drag_name(const Listener& drag) {
        const Value& name = drag.node->get(Prop::drag_name);
        return name.is_none() ? "a drag" : name.is(Value::Type::kString) ? std::string(name.text()) : name.describe();
    }

    static std::vector<InputEvent> stroke(Vec2 from, Vec2 to) {
        return {mouse(Type::kMouseMove, from), mouse(Type::kMouseDown, from), mouse(Type::kMouseMove, to),
                mouse(Type::kMouseUp, to), mouse(Type::kMouseMove, kOffCanvas)};
    }

    /// Empty for an action that is no part of the story.
    [[nodiscard]] std::string effect_of(const Value& action) const {
        return action.is_none() ? std::string() : engine_.explorer.offers.effect_of(action);
    }

    [[nodiscard]] bool is_passing(const Listener& listener) const {
        if (!listener.screen) return true;
        const Object& info = static_cast<const ScreenNode&>(*listener.screen).request().info;
        for (const Layer& layer : engine_.interaction_loop.scene().layers()) {
            for (const ShownPtr& thing : layer.things) {
                if (thing->screen && thing->screen->info.get() == info.get()) return thing->transient;
            }
        }
        return false;
    }

    Offer& add(const Listener& listener, Kind kind, std::string text, std::string effect) {
        Move move{kind, std::move(text)};
        move.twin = twins_[fmt::format("{} {}", name_of(kind), move.text)]++;
        return offers.emplace_back(
            Offer{.move = std::move(move), .effect = std::move(effect), .passing = is_passing(listener)});
    }

    void button(const Listener& listener) {
        for (const bool usual : {true, false}) {
            std::string effect = effect_of(listener.node->get(usual ? Prop::action : Prop::alternate));
            if (effect.empty() || listener.node->focus_boxes().empty()) continue;
            std::string words;
            gather_words(*listener.node, words);
            if (words.empty()) words = effect;
            Offer& offer = add(listener, usual ? Kind::choose : Kind::alternate, std::move(words), std::move(effect));
            offer.focus = listener;
            offer.events = {named(usual ? "button_select" : "button_alternate")};
        }
    }

    void key(const Listener& listener, const Value& keys) {
        const Value& action = listener.node->get(Prop::action);
        std::string effect = effect_of(action);
        if (effect.empty() || !engine_.stage.hooks.actions.is_sensitive(action)) return;
        const std::string name((keys.is(Value::Type::kList) ? keys[0] : keys).text());
        press(add(listener, Kind::key, name, std::move(effect)));
    }

    void press(Offer& offer) const {
        InputEvent event = engine_.stage.keymap.example(offer.move.text).value_or(named(offer.move.text.c_str()));
        event.mouse = kOffCanvas;
        offer.events = {event};
        if (std::exchange(event.type, Type::kKeyUp) == Type::kKeyDown) offer.events.push_back(event);
    }

    void input(const Listener& listener) {
        if (!listener.node->caret_box() || std::exchange(has_input_, true)) return;
        for (const std::string& text :
             engine_.explorer.offers.sample_texts(code_after(engine_.story.program(), engine_.story.current()))) {
            add(listener, Kind::type, text, {}).events = {named("input_end"),
                                                          named("input_delete_full"),
                                                          {.type = Type::kText, .mouse = kOffCanvas, .text = text},
                                                          named("input_enter")};
        }
        add(listener, Kind::key, "input_enter", {}).events = {named("input_enter")};
    }

    void bar(const Listener& listener) {
        if (listener.node->focus_boxes().empty()) return;
        const std::string name = engine_.explorer.offers.variable_of_bar(listener.node->get(Prop::value));
        if (name.empty()) return;
        const Rect box = box_of(listener);
        // Along the diagonal, which serves a bar that lies either way.
        const Vec2 reach{box.width, -box.height};
        for (const auto& [place, share] : {std::pair("start", -1.0F), {"middle", 0.0F}, {"end", 1.0F}}) {
            add(listener, Kind::drag, fmt::format("{} to its {}", name, place), {}).events =
                stroke(box.center(), box.center() + reach * share);
        }
    }

    void links(const Listener& listener) {
        if (listener.node->focus_boxes().empty()) return;
        const std::vector<std::string> targets = listener.node->link_targets();
        for (int part = 0; part < std::ssize(targets); ++part) {
            if (!engine_.explorer.offers.link_stays_in_game(targets[part])) continue;
            Offer& offer = add(listener, Kind::link, targets[part], {});
            offer.focus = listener;
            offer.part = part;
            offer.events = {named("button_select")};
        }
    }

    /// Nothing says what such a displayable answers, so it gets clicks on a grid, and the keys that games use most.
    void custom(const Listener& listener) {
        const Rect box = box_of(listener).intersection(listener.visible);
        if (!engine_.explorer.offers.takes_own_events(listener.node->get(Prop::source))) return;
        constexpr int kSide = 3;
        for (int cell = 0; cell < kSide * kSide && !box.empty(); ++cell) {
            const int column = cell % kSide;
            const int row = cell / kSide;
            const Vec2 at{box.x + box.width * (column + 0.5F) / kSide, box.y + box.height * (row + 0.5F) / kSide};
            add(listener, Kind::click, fmt::format("column {}, row {}", column + 1, row + 1), {}).events =
                stroke(at, at);
        }
        if (std::exchange(has_custom, true)) return;
        for (const char* name : {"K_SPACE", "K_RETURN", "K_LEFT", "K_RIGHT", "K_UP", "K_DOWN"})
            press(add(listener, Kind::key, name, {}));
    }

    const ExplorerServices& engine_;
    std::vector<Listener> drags_;
    StringMap<int> twins_;
    bool has_input_ = false;
};

}  // namespace

Object code_after(const Program& program, const Statement* statement) {
    std::vector<std::string> code;
    for (const Statement* later : statements_from(program, statement)) {
        if (const auto* python = later->as<PythonStatement>()) code.push_back(python->code.text);
        for (const Branch& branch : branches_of(*later)) {
            if (!branch.conditions.empty() && branch.conditions.back().second)
                code.push_back(fmt::format("if ({}\n): pass", branch.conditions.back().first->text));
        }
    }
    return Object::strings(code);
}

std::string_view name_of(Move::Kind kind) { return kKindNames.at(static_cast<std::size_t>(kind)); }

Move::Kind move_kind_named(std::string_view name) {
    const auto* const found = std::ranges::find(kKindNames, name);
    if (found != kKindNames.end()) return static_cast<Kind>(found - kKindNames.begin());
    const std::vector<std::string> known(kKindNames.begin(), kKindNames.end());
    throw GameError(fmt::format("there is no move '{}'.{}", name, suggestion(name, known)));
}

std::string Move::describe() const {
    if (begins_game()) return "new game";
    if (kind == Kind::advance || kind == Kind::wait) return std::string(name_of(kind));
    if (kind == Kind::reload) return "save and load";
    if (is_forced()) return fmt::format("forced {} {}", name_of(kind), text);
    const std::string quoted = twin == 0 ? fmt::format("\"{}\"", text) : fmt::format("\"{}\" #{}", text, twin + 1);
    return kind == Kind::choose ? quoted : fmt::format("{} {}", name_of(kind), quoted);
}

const Offer* Situation::find(const Move& move) const {
    const auto found = std::ranges::find(offers, move, &Offer::move);
    return found != offers.end() ? &*found : nullptr;
}

Situation survey(const ExplorerServices& engine, FailedAttempts failed_attempts, bool moving) {
    // A copy, since the game's own code answers some of the questions.
    const std::vector<Listener> listeners = engine.stage.focus.listeners();
    const std::size_t blocked = engine.stage.focus.blocked_count(kNowhere);
    OfferCollector collector(engine);
    std::string timers;
    for (std::size_t index = 0; index < listeners.size(); ++index) {
        if (index + 1 >= blocked) collector.look_at(listeners[index]);
        timers += collector.timer_effect(listeners[index]);
    }
    collector.pair_drags();

    Situation situation{std::move(collector.offers)};
    std::vector<Offer>& offers = situation.offers;
    const bool asks = std::ranges::any_of(offers, &Offer::passing);
    const bool runs_out = !failed_attempts.waiting && engine.interaction_loop.waiting().deadline != kNever;
    const bool clickable = !failed_attempts.advancing && blocked == 0 && engine.explorer.offers.is_dismissable();
    situation.flows = clickable || (runs_out && !asks);
    situation.needs_time = !clickable;
    for (Offer& offer : offers) offer.aside = situation.flows || (asks && !offer.passing);

    const bool last_resort = offers.empty() && moving;
    const bool time_matters =
        !timers.empty() || (!situation.flows && (runs_out || collector.has_custom || last_resort));
    if (time_matters && !failed_attempts.waiting && (clickable || !situation.flows))
        offers.push_back({.move = {Kind::wait}, .effect = timers, .aside = clickable, .passing = !clickable});
    if (situation.flows)
        offers.insert(offers.begin(), {.move = {Kind::advance}, .passing = true, .events = {named("dismiss")}});
    return situation;
}

}  // namespace emaki::explore
