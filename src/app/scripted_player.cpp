#include "app/scripted_player.h"

#include <SDL_events.h>
#include <fmt/core.h>

#include <algorithm>

#include "embed/error_report.h"
#include "embed/placed.h"
#include "image/encode.h"

namespace emaki {
namespace {

using Step = TestStep::Kind;

constexpr double kFrameSeconds = 1.0 / 60;
/// On the hand-set clock: a step that waits longer has failed.
constexpr double kPatienceSeconds = 120;
constexpr double kSecondsBetweenTries = 0.1;

}  // namespace

void ScriptedPlayer::begin(const Engine& engine, const TestCase& test) {
    engine_ = &engine;
    test_ = &test;
    engine.stage.lists_text = true;
}

const TestStep* ScriptedPlayer::unfinished_step() const {
    return next_ < test_->steps.size() ? &test_->steps[next_] : nullptr;
}

void ScriptedPlayer::wait(double deadline, bool settled, Inbox& inbox) {
    // A screen that restarts itself for ever never settles.
    constexpr int kMostUnsettledWaits = 50;
    if (!settled && ++unsettled_waits_ < kMostUnsettledWaits) return;
    unsettled_waits_ = 0;
    engine_->display.renderer().finish();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    if (unfinished_step() == nullptr) {
        engine_->python.hook("quit_game")({});
        return;
    }
    const TestStep& step = *unfinished_step();
    if (!step_began_) step_began_ = clock_.now();
    try {
        if (!placed(step.place, [&] { return attempt(step, deadline, inbox); })) return;
    } catch (const PythonError& error) {
        if (!error.is(PyExc_Exception)) throw;
        throw ScriptError(describe_error(engine_->python, error, step.place));
    }
    if (&step == unfinished_step()) ++next_;
    step_began_.reset();
}

void ScriptedPlayer::pass_time(double deadline, double limit) {
    clock_.set(std::min(deadline > clock_.now() ? deadline : clock_.now() + kFrameSeconds, limit));
}

bool ScriptedPlayer::attempt(const TestStep& step, double deadline, Inbox& inbox) {
    const double began = step_began_.value_or(0);
    if (step.kind == Step::pause && !step.until) {
        const double end = began + engine_->python.evaluate(step.value).as_number();
        if (clock_.now() >= end) return true;
        pass_time(deadline, end);
        return false;
    }
    if (step.until && holds(*step.until)) return true;
    if (clock_.now() > began + kPatienceSeconds) {
        throw GameError(fmt::format("this {} in {} seconds", step.until ? "did not come true" : "was not on the screen",
                                    kPatienceSeconds));
    }
    const bool acted = step.kind != Step::pause && act(step, inbox);
    if (acted && !step.until) return true;
    if (drag_stage_ == 0) pass_time(acted ? kNever : deadline, clock_.now() + kSecondsBetweenTries);
    return false;
}

bool ScriptedPlayer::act(const TestStep& step, Inbox& inbox) {
    switch (step.kind) {
        case Step::advance:
            inbox.events.push_back({.type = InputEvent::Type::kNamed, .mouse = mouse_, .names = {"dismiss"}});
            return true;
        case Step::keysym:
            press(step.text.value_or(""), inbox);
            return true;
        case Step::type:
            inbox.events.push_back({.type = InputEvent::Type::kText, .mouse = mouse_, .text = step.text.value_or("")});
            return true;
        case Step::assertion:
            if (step.condition && !holds(*step.condition)) throw GameError("this is not true");
            return true;
        case Step::screenshot: {
            const std::filesystem::path name = std::filesystem::path(step.text.value_or("")).filename();
            if (!screenshots_.empty())
                save_surface(engine_->director.screenshot(),
                             screenshots_ / (name.has_extension() ? name.string() : name.string() + ".png"));
            return true;
        }
        case Step::exit:
            next_ = test_->steps.size();
            return true;
        case Step::run:
        case Step::python:
            run_python(step);
            return true;
        default:
            return point(step, inbox);
    }
}

void ScriptedPlayer::run_python(const TestStep& step) {
    // It may jump, or start an interaction of its own, which then goes on with the next step.
    if (!step.until) {
        ++next_;
        step_began_.reset();
    }
    engine_->director.restart();
    if (step.kind == Step::python) return engine_->python.execute(step.value, engine_->python.globals());
    engine_->stage.run_action(engine_->bridge.to_opaque(engine_->python.evaluate(step.value).get()));
}

bool ScriptedPlayer::point(const TestStep& step, Inbox& inbox) {
    if (step.kind == Step::drag && drag_stage_ > 0) {
        // Each part of a drag gets a frame of its own, as a hand's would.
        if (drag_stage_++ == 1) {
            move(read_position(step.destination), inbox);
            return false;
        }
        inbox.events.push_back({.type = InputEvent::Type::kMouseUp, .mouse = mouse_, .button = step.button});
        drag_stage_ = 0;
        return true;
    }
    const std::optional<Vec2> target = step.position ? read_position(step.position)
                                       : step.id     ? find_id(step.id)
                                       : step.text   ? find_text(*step.text, step.kind == Step::click)
                                                     : mouse_;
    if (!target) return false;
    move(*target, inbox);
    if (step.kind == Step::click) click(step.button, inbox);
    if (step.kind == Step::scroll) {
        const auto amount = static_cast<int>(std::clamp(engine_->python.evaluate(step.value).as_number(), -1e4, 1e4));
        for (int turn = 0; turn < std::abs(amount); ++turn) click(amount > 0 ? 5 : 4, inbox);
    }
    if (step.kind != Step::drag) return true;
    inbox.events.push_back({.type = InputEvent::Type::kMouseDown, .mouse = mouse_, .button = step.button});
    drag_stage_ = 1;
    return false;
}

void ScriptedPlayer::move(Vec2 to, Inbox& inbox) {
    mouse_ = to;
    inbox.events.push_back({.type = InputEvent::Type::kMouseMove, .mouse = mouse_});
}

void ScriptedPlayer::click(int button, Inbox& inbox) const {
    for (const auto type : {InputEvent::Type::kMouseDown, InputEvent::Type::kMouseUp}) {
        inbox.events.push_back({.type = type, .mouse = mouse_, .button = button});
    }
}

void ScriptedPlayer::press(std::string_view keysym, Inbox& inbox) const {
    std::optional<InputEvent> event = engine_->stage.keymap.example(keysym);
    if (keysym.starts_with("pad_"))
        event = InputEvent{.type = InputEvent::Type::kNamed, .names = {std::string(keysym)}};
    if (!event) throw GameError(fmt::format("'{}' is not a key", keysym));
    event->mouse = mouse_;
    inbox.events.push_back(*event);
    if (event->type != InputEvent::Type::kKeyDown) return;
    event->type = InputEvent::Type::kKeyUp;
    inbox.events.push_back(*event);
}

bool ScriptedPlayer::holds(const TestCondition& condition) const {
    using enum TestCondition::Kind;
    Interpreter& python = engine_->python;
    const auto each = [&](const TestCondition& operand) { return holds(operand); };
    switch (condition.kind) {
        case eval:
            return python.evaluate(condition.value).truthy();
        case text:
            return find_text(condition.text, false).has_value();
        case screen:
            return !python.hook("get_screen")({python.evaluate(condition.value)}).is_none();
        case id:
            return find_id(condition.value).has_value();
        case label:
            return engine_->story.current_label() == condition.text;
        case negation:
            return !holds(condition.operands.front());
        case all:
            return std::ranges::all_of(condition.operands, each);
        default:
            return std::ranges::any_of(condition.operands, each);
    }
}

std::optional<Vec2> ScriptedPlayer::find_text(std::string_view text, bool clickable) const {
    const Focus& focus = engine_->stage.focus;
    std::optional<Vec2> best;
    std::size_t best_length = std::string::npos;
    for (std::size_t index = 0; index < focus.listeners().size(); ++index) {
        const Listener& listener = focus.listeners()[index];
        const Value shown = listener.node->attribute("shown_text").value_or(Value());
        const std::vector<Rect> links = listener.node->focus_boxes();
        const Rect box = listener.to_canvas.bounds(links.empty() ? Rect::of_size(listener.node->size()) : links.front())
                             .intersection(listener.visible);
        // Of several texts that hold the words, the shortest is the one that was meant.
        if (shown.is_none() || shown.text().find(text) == std::string_view::npos || shown.text().size() > best_length ||
            box.empty())
            continue;
        if (clickable && index < focus.blocked_count(box.center())) continue;
        best = box.center();
        best_length = shown.text().size();
    }
    return best;
}

std::optional<Vec2> ScriptedPlayer::find_id(const Code& id) const {
    const Value wanted = engine_->bridge.to_value(engine_->python.evaluate(id));
    for (const auto& screen : engine_->director.presenter().screens()) {
        const NodePtr widget = screen->widget(wanted);
        for (const Listener& listener : engine_->stage.focus.listeners()) {
            if (listener.node == widget) return listener.to_canvas.apply(widget->size() * 0.5F);
        }
    }
    return std::nullopt;
}

Vec2 ScriptedPlayer::read_position(const Code& position) const {
    const Value pair = engine_->bridge.to_value(engine_->python.evaluate(position));
    const PixelSize canvas = engine_->display.canvas_size();
    if (!pair[0].is_number() || !pair[1].is_number())
        throw GameError(fmt::format("{} is not a position", pair.describe()));
    return {static_cast<float>(pair[0].position().in(canvas.width)),
            static_cast<float>(pair[1].position().in(canvas.height))};
}

}  // namespace emaki
