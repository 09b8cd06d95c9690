#include "test_runner/step_runner.h"

#include <fmt/core.h>

#include <algorithm>

#include "files/paths.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace {

using Step = TestStep::Kind;

constexpr double kFrameSeconds = 1.0 / 60;
constexpr double kSecondsBetweenTries = 0.1;
constexpr int kDragSteps = 10;

bool names_label(const TestCondition& condition) {
    return condition.kind == TestCondition::Kind::label || std::ranges::any_of(condition.operands, names_label);
}

void add_values(const TestingHooks& hooks, const TestCondition& condition, Diagnostic& failure) {
    const bool is_python = condition.kind == TestCondition::Kind::eval;
    if (const std::string values = is_python ? hooks.values_in(condition.value.text) : ""; !values.empty())
        failure.add_detail(values);
    for (const TestCondition& operand : condition.operands) add_values(hooks, operand, failure);
}

}  // namespace

bool asks_for_labels(const std::vector<TestStep>& steps) {
    return std::ranges::any_of(steps, [](const TestStep& step) {
        return (step.until && names_label(*step.until)) || (step.condition && names_label(*step.condition));
    });
}

StepRunner::StepRunner(const TestServices& engine, ManualClock& clock, ScreenshotStore screenshots,
                       std::filesystem::path folder)
    : engine_(engine),
      clock_(clock),
      finder_(engine),
      screenshots_(std::move(screenshots)),
      folder_(std::move(folder)) {
    engine.stage.lists_text = true;
}

void StepRunner::begin(const std::vector<TestStep>& steps) {
    steps_ = &steps;
    next_ = 0;
    effort_ = {clock_.now(), clock_.now()};
}

void StepRunner::go_to(std::size_t index) {
    next_ = index;
    effort_ = {clock_.now(), clock_.now()};
    engine_.testing.forget_labels();
}

void StepRunner::finish_round(const TestStep& step) {
    if (step.until) {
        effort_.began = clock_.now();
    } else if (++effort_.rounds < whole_number(step.repeat, 1)) {
        effort_.began = clock_.now();
        if (!step.timeout) effort_.patient_since = clock_.now();
    } else {
        go_to(next_ + 1);
    }
}

double StepRunner::number(const Code& code, double otherwise) const {
    if (!code) return otherwise;
    const double value = engine_.python.evaluate(code).as_number();
    constexpr double kLargest = 1e6;
    if (!(std::abs(value) <= kLargest)) throw code.place.error("this number is past the limit of a million");
    return value;
}

int StepRunner::whole_number(const Code& code, int otherwise) const {
    return static_cast<int>(number(code, otherwise));
}

std::string StepRunner::text_of(const TestStep& step) const {
    return step.text ? *step.text : engine_.python.evaluate(step.value).text();
}

void StepRunner::pass_time(double deadline, double limit) {
    clock_.set(std::min(deadline > clock_.now() ? deadline : clock_.now() + kFrameSeconds, limit));
}

void StepRunner::check_patience(const TestStep& step) {
    // A story may be long, so time counts only while it gets nowhere new.
    const bool reads =
        step.kind == Step::advance || step.kind == Step::skip || (step.kind == Step::click && step.target.empty());
    if (reads && effort_.lines_seen.insert(engine_.story.current()).second) effort_.patient_since = clock_.now();
    const double patience = number(step.timeout, engine_.testing.timeout_seconds());
    if (clock_.now() <= effort_.patient_since + patience) return;
    const char* problem = step.until ? "did not come true"
                                     : (step.kind == Step::run ? "did not become sensitive" : "was not on the screen");
    throw GameError(fmt::format("this {} in {} seconds{}", problem, patience,
                                step.until ? "" : finder_.hint(step.target.selector)));
}

void StepRunner::assert_that(const TestStep& step, double deadline) {
    const bool met = step.condition && holds(*step.condition);
    const double end = effort_.began + number(step.timeout, 0);
    if (!met && clock_.now() < end) return pass_time(deadline, std::min(end, clock_.now() + kSecondsBetweenTries));
    const bool xfail = engine_.python.evaluate_optional(step.xfail).truthy();
    if (met == xfail) {
        Diagnostic failure =
            step.place.diagnostic(xfail ? "this is true, and was expected not to be" : "this is not true");
        if (step.condition) add_values(engine_.testing, *step.condition, failure);
        throw ScriptError(std::move(failure));
    }
    go_to(next_ + 1);
}

void StepRunner::attempt(double deadline, Inbox& inbox) {
    const TestStep& step = (*steps_)[next_];
    if (step.kind == Step::branch) return go_to(step.condition && holds(*step.condition) ? next_ + 1 : step.otherwise);
    if (step.kind == Step::assertion) return assert_that(step, deadline);
    if (step.kind == Step::exit) {
        exited_ = true;
        return go_to(steps_->size());
    }
    if (effort_.drag_stage == 0 && ((step.until && holds(*step.until)) || whole_number(step.repeat, 1) <= 0)) {
        if (step.kind == Step::skip) engine_.testing.stop_skipping();
        return go_to(next_ + 1);
    }
    if (step.kind == Step::pause && step.value && !step.until) {
        const double end = effort_.began + number(step.value, 0);
        return clock_.now() >= end ? finish_round(step) : pass_time(deadline, end);
    }
    check_patience(step);
    if (step.kind == Step::python || step.kind == Step::run) return run_python(step);
    const bool acted = step.kind != Step::pause && act(step, inbox);
    if (acted) finish_round(step);
    // Skipping goes by the clock, a line at a time.
    const bool follows_game = !acted || step.kind == Step::skip;
    if (effort_.drag_stage == 0 && (!acted || step.until))
        pass_time(follows_game ? deadline : kNever, clock_.now() + kSecondsBetweenTries);
}

void StepRunner::run_python(const TestStep& step) {
    Interpreter& python = engine_.python;
    const Object action = step.kind == Step::run ? python.evaluate(step.value) : Object();
    const bool ready = !action || engine_.testing.is_ready(action);
    if (!ready || step.until) pass_time(kNever, clock_.now() + kSecondsBetweenTries);
    if (!ready) return;
    // It may jump, or start an interaction of its own, which then goes on with the next step.
    finish_round(step);
    engine_.interaction_loop.restart();
    if (action) return engine_.stage.run_action(engine_.bridge.to_opaque(action.get()));
    step.flag ? python.execute_hidden(step.value, python.globals()) : python.execute(step.value, python.globals());
}

bool StepRunner::act(const TestStep& step, Inbox& inbox) {
    if (step.kind == Step::drag) return drag(step, inbox);
    if (!aim(step, inbox)) return false;
    if (step.kind == Step::advance) {
        inbox.events.push_back({.type = InputEvent::Type::kNamed, .mouse = mouse_, .names = {"dismiss"}});
    } else if (step.kind == Step::skip) {
        engine_.stage.finish(engine_.testing.skip(step.flag));
    } else if (step.kind == Step::click) {
        click(whole_number(step.button, 1), inbox);
    } else if (step.kind == Step::scroll) {
        const int amount = whole_number(step.amount, 1);
        for (int turn = 0; turn < std::abs(amount); ++turn) click(amount > 0 ? 5 : 4, inbox);
    } else if (step.kind == Step::keysym) {
        press(text_of(step), inbox);
    } else if (step.kind == Step::type) {
        type(text_of(step), inbox);
    } else if (step.kind == Step::screenshot) {
        screenshot(step);
    }
    return true;
}

bool StepRunner::aim(const TestStep& step, Inbox& inbox) {
    if (step.target.empty()) {
        if (step.kind == Step::click) move(mouse_was_moved_ ? mouse_ : finder_.neutral_point(mouse_), inbox);
        return true;
    }
    const std::optional<Vec2> point = finder_.point_of(step.target, step.kind == Step::click);
    if (!point) return false;
    move(*point, inbox);
    mouse_was_moved_ = step.kind == Step::move;
    return true;
}

bool StepRunner::drag(const TestStep& step, Inbox& inbox) {
    const auto button = [&](InputEvent::Type type) {
        inbox.events.push_back({.type = type, .mouse = mouse_, .button = whole_number(step.button, 1)});
    };
    if (effort_.drag_stage == 0) {
        const std::optional<Vec2> from = finder_.point_of(step.target, true);
        const std::optional<Vec2> to = finder_.point_of(step.destination, false);
        if (!from || !to) return false;
        effort_.drag_from = *from;
        effort_.drag_to = *to;
        move(*from, inbox);
        button(InputEvent::Type::kMouseDown);
    }
    // Each part of a drag gets a frame of its own, as a hand's would.
    const int stage = effort_.drag_stage++;
    const int steps = std::max(whole_number(step.amount, kDragSteps), 1);
    if (stage > steps) {
        button(InputEvent::Type::kMouseUp);
        effort_.drag_stage = 0;
    } else if (stage > 0) {
        const float rest = static_cast<float>(steps - stage) / static_cast<float>(steps);
        move(effort_.drag_to + (effort_.drag_from - effort_.drag_to) * rest, inbox);
    }
    return stage > steps;
}

void StepRunner::move(Vec2 to, Inbox& inbox) {
    mouse_ = to;
    inbox.events.push_back({.type = InputEvent::Type::kMouseMove, .mouse = mouse_});
}

void StepRunner::click(int button, Inbox& inbox) const {
    for (const auto type : {InputEvent::Type::kMouseDown, InputEvent::Type::kMouseUp}) {
        inbox.events.push_back({.type = type, .mouse = mouse_, .button = button});
    }
}

void StepRunner::type(std::string_view text, Inbox& inbox) const {
    const bool enters = text.ends_with('\n');
    if (enters) text.remove_suffix(1);
    if (!text.empty())
        inbox.events.push_back({.type = InputEvent::Type::kText, .mouse = mouse_, .text = std::string(text)});
    if (enters) press("K_RETURN", inbox);
}

void StepRunner::press(std::string_view keysym, Inbox& inbox) const {
    std::optional<InputEvent> event = engine_.stage.keymap.example(keysym);
    if (keysym.starts_with("pad_"))
        event = InputEvent{.type = InputEvent::Type::kNamed, .names = {std::string(keysym)}};
    if (!event) throw GameError(fmt::format("'{}' is not a key", keysym));
    event->mouse = mouse_;
    inbox.events.push_back(*event);
    if (event->type != InputEvent::Type::kKeyDown) return;
    event->type = InputEvent::Type::kKeyUp;
    inbox.events.push_back(*event);
}

void StepRunner::screenshot(const TestStep& step) {
    const std::optional<std::string> directory = engine_.testing.screenshot_directory();
    screenshots_.stored = directory ? folder_ / utf8_path(*directory) : std::filesystem::path();
    if (!lies_inside(folder_, screenshots_.stored))
        throw step.place.error("_test.screenshot_directory must lie inside the game's folder");
    const std::string name = text_of(step);
    if (screenshots_.stored.empty() && screenshots_.output.empty()) return;
    Surface picture = engine_.interaction_loop.screenshot();
    if (step.crop) {
        const Value box = engine_.bridge.to_value(engine_.python.evaluate(step.crop));
        const auto side = [&](int index) { return static_cast<int>(std::clamp(box[index].number(-1), -1.0, 1e6)); };
        const PixelRect part{side(0), side(1), side(2), side(3)};
        if (part.x < 0 || part.y < 0 || part.width <= 0 || part.height <= 0 || part.x + part.width > picture.width ||
            part.y + part.height > picture.height)
            throw step.crop.place.error(
                fmt::format("this is no rectangle inside the {}x{} screen", picture.width, picture.height));
        picture = picture.view(part);
    }
    const Value limit = engine_.bridge.to_value(engine_.python.evaluate_optional(step.amount));
    const double pixels = static_cast<double>(picture.width) * picture.height;
    const double allowed = std::clamp(limit.number() * (limit.is(Value::Type::kFloat) ? pixels : 1), 0.0, pixels);
    screenshots_.take(name, picture, static_cast<std::int64_t>(allowed), engine_.stage.log);
}

bool StepRunner::holds(const TestCondition& condition) const {
    using enum TestCondition::Kind;
    const auto each = [&](const TestCondition& operand) { return holds(operand); };
    switch (condition.kind) {
        case eval:
            return engine_.python.evaluate(condition.value).truthy();
        case shown:
            return finder_.shows(condition.selector);
        case label:
            return engine_.testing.was_reached(condition.label);
        case negation:
            return !holds(condition.operands.front());
        case all:
            return std::ranges::all_of(condition.operands, each);
        default:
            return std::ranges::any_of(condition.operands, each);
    }
}

}  // namespace emaki
