#include "test_runner/finder.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/nearest_name.h"
#include "base/unicode.h"
#include "scene/spoken_text.h"

namespace emaki {
namespace {

/// The first point of a grid over `box`, its centre first, that suits.
template <class Suits>
std::optional<Vec2> search_box(const Rect& box, const Suits& suits) {
    constexpr int kSide = 24;
    if (suits(box.center())) return box.center();
    for (int row = 0; row < kSide; ++row) {
        for (int column = 0; column < kSide; ++column) {
            const Vec2 point{box.x + box.width * (static_cast<float>(column) + 0.5F) / kSide,
                             box.y + box.height * (static_cast<float>(row) + 0.5F) / kSide};
            if (suits(point)) return point;
        }
    }
    return std::nullopt;
}

bool takes_focus_at(const Listener& listener, Vec2 point) {
    return listener.covers(point) && listener.node->focus_part_at(listener.local(point)) >= 0;
}

std::string words_on(Stage& stage, const Listener& listener) {
    const Value shown = listener.node->attribute("shown_text").value_or(Value());
    const bool has_alt = shown.is_none() && !listener.node->get(Prop::alt).is_none();
    return has_alt ? spoken_text(stage, *listener.node) : std::string(shown.text());
}

}  // namespace

Rect ScreenFinder::canvas() const {
    const PixelSize size = engine_.display.canvas_size();
    return Rect::of_size({static_cast<float>(size.width), static_cast<float>(size.height)});
}

std::string ScreenFinder::text_of(const TestSelector& selector) const {
    return selector.text ? *selector.text : engine_.python.evaluate(selector.expression).text();
}

bool ScreenFinder::is_on_button(Vec2 point) const {
    const Focus& focus = engine_.stage.focus;
    const auto open = std::span(focus.listeners()).subspan(focus.blocked_count(point));
    return std::any_of(open.begin(), open.end(),
                       [&](const Listener& listener) { return takes_focus_at(listener, point); });
}

bool ScreenFinder::line_holds(std::string_view folded) const {
    const Statement* at = engine_.story.current();
    if (at == nullptr) return false;
    const TranslationIndex& index = engine_.story.translator.index(engine_.story.program());
    const Statement* translation = index.translation_around(*at);
    const TranslationUnit* unit =
        translation != nullptr ? index.find(translation->as<TranslateStatement>()->identifier) : index.unit_of(*at);
    const SayStatement* line = unit != nullptr ? unit->line() : at->as<SayStatement>();
    return line != nullptr && folded_case(line->what).find(folded) != std::string::npos;
}

std::optional<ScreenFinder::Spot> ScreenFinder::find_text(const TestSelector& selector, bool reachable) const {
    std::string text = text_of(selector);
    const bool in_line = selector.raw && line_holds(folded_case(text));
    if (selector.raw) text = engine_.testing.as_shown(text);
    const std::string folded = folded_case(text);
    const NodePtr screen = selector.screen ? find_node({.screen = selector.screen, .layer = selector.layer}) : nullptr;

    const Focus& focus = engine_.stage.focus;
    std::optional<Spot> best;
    std::tuple<bool, bool, std::size_t> best_rank;
    for (std::size_t index = 0; index < focus.listeners().size(); ++index) {
        const Listener& listener = focus.listeners()[index];
        const std::string words = words_on(engine_.stage, listener);
        const bool exact = words.find(text) != std::string::npos || (in_line && listener.node->flag(Prop::dialogue));
        if (words.empty() || (selector.screen && (!screen || listener.screen != screen)) ||
            (!exact && folded_case(words).find(folded) == std::string::npos))
            continue;
        const std::vector<Rect> links = listener.node->focus_boxes();
        const Rect box = listener.to_canvas.bounds(links.empty() ? Rect::of_size(listener.node->size()) : links.front())
                             .intersection(listener.visible);
        if (box.empty() || (reachable && index < focus.blocked_count(box.center()))) continue;
        // Of several texts that hold the words, a button's was meant, and then the shortest.
        const std::tuple rank{reachable && !is_on_button(box.center()), !exact, words.size()};
        if (best && rank > best_rank) continue;
        best = {box, box.center()};
        best_rank = rank;
    }
    return best;
}

NodePtr ScreenFinder::find_node(const TestSelector& selector) const {
    Interpreter& python = engine_.python;
    const Object layer = python.evaluate_optional(selector.layer);
    const Object named =
        selector.screen ? engine_.testing.get_screen(python.evaluate(selector.screen), layer) : Object();
    const Value id = selector.id ? engine_.bridge.to_value(python.evaluate(selector.id)) : Value();
    NodePtr topmost;
    for (const auto& screen : engine_.interaction_loop.presenter().screens()) {
        const Object& info = screen->request().info;
        if (named && info.get() != named.get()) continue;
        if (!layer.is_none() && info.attr("layer").text() != layer.text()) continue;
        if (NodePtr found = selector.id ? screen->widget(id) : screen) topmost = std::move(found);
    }
    return topmost;
}

std::optional<ScreenFinder::Spot> ScreenFinder::spot_of(const Node& node) const {
    if (node.kind() == NodeKind::kScreen) return Spot{canvas(), canvas().center()};
    for (const Listener& listener : engine_.stage.focus.listeners()) {
        if (listener.node.get() != &node) continue;
        const Rect box = listener.to_canvas.bounds(Rect::of_size(node.size()));
        const Rect seen = box.intersection(listener.visible);
        if (seen.empty()) return std::nullopt;
        return Spot{
            box, search_box(seen, [&](Vec2 point) { return takes_focus_at(listener, point); }).value_or(seen.center())};
    }
    // It takes no input itself, but may be placed by something in it that does.
    for (std::size_t index = 0; index < node.children().size(); ++index) {
        if (const std::optional<Spot> inner = spot_of(*node.children()[index])) {
            const Rect box = Rect::at(inner->box.corner() - node.corner_of(index), node.size());
            return Spot{box, inner->point};
        }
    }
    return std::nullopt;
}

bool ScreenFinder::shows(const TestSelector& selector) const {
    if (selector.names_text()) return find_text(selector, false).has_value();
    if (selector.id) return find_node(selector) != nullptr;
    Interpreter& python = engine_.python;
    const Object name = python.evaluate(selector.screen);
    return !engine_.testing.get_screen(name, python.evaluate_optional(selector.layer)).is_none();
}

std::optional<Vec2> ScreenFinder::point_of(const TestTarget& target, bool reachable) const {
    std::optional<Spot> spot = Spot{canvas(), canvas().center()};
    if (target.selector.id || (target.selector.screen && !target.selector.names_text())) {
        const NodePtr node = find_node(target.selector);
        spot = node ? spot_of(*node) : std::nullopt;
    } else if (target.selector.names_text()) {
        spot = find_text(target.selector, reachable);
    }
    if (!spot) return std::nullopt;
    if (!target.position) return spot->point;
    const Value pair = engine_.bridge.to_value(engine_.python.evaluate(target.position));
    if (!pair[0].is_number() || !pair[1].is_number())
        throw GameError(fmt::format("{} is not a position", pair.describe()));
    return spot->box.corner() + Vec2{static_cast<float>(pair[0].position().in(spot->box.width)),
                                     static_cast<float>(pair[1].position().in(spot->box.height))};
}

Vec2 ScreenFinder::neutral_point(Vec2 preferred) const {
    if (!is_on_button(preferred)) return preferred;
    return search_box(canvas(), [&](Vec2 point) { return !is_on_button(point); }).value_or(preferred);
}

std::string ScreenFinder::hint(const TestSelector& selector) const {
    if (!selector.names_text()) return {};
    std::vector<std::string> texts;
    for (const Listener& listener : engine_.stage.focus.listeners()) {
        if (std::string words = words_on(engine_.stage, listener); !words.empty()) texts.push_back(std::move(words));
    }
    const std::string text = text_of(selector);
    if (find_text(selector, false)) return ". A modal screen covers it.";
    const std::string nearest = suggestion(text, texts);
    return nearest.empty() ? nearest : '.' + nearest;
}

}  // namespace emaki
