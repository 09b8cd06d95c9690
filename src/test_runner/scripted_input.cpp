#include "test_runner/scripted_input.h"

#include <SDL_events.h>
#include <fmt/core.h>

#include <algorithm>

#include "embed/error_report.h"
#include "embed/placed.h"

namespace emaki {
namespace {

/// Makes a test's parameters variables of the store for the length of one attempt, so that the game never sees them.
class ScopedParameters {
public:
    ScopedParameters(Object globals, const Object& parameters) : globals_(std::move(globals)) {
        for (const auto& [name, value] : parameters.pairs()) {
            hidden_.emplace_back(name, globals_.find(name));
            globals_.set(name, value);
        }
    }
    ScopedParameters(const ScopedParameters&) = delete;
    ScopedParameters& operator=(const ScopedParameters&) = delete;
    ~ScopedParameters() {
        for (const auto& [name, value] : hidden_) {
            globals_.restore(name, value);
        }
    }

private:
    Object globals_;
    std::vector<std::pair<Object, Object>> hidden_;
};

}  // namespace

void ScriptedInput::begin(const TestServices& engine, StepRunner& runner, TestPlan plan) {
    engine_ = &engine;
    runner_ = &runner;
    plan_ = std::move(plan);
    for (const Statement* test : engine.story.program().testcases())
        leases_.push_back(engine.python.lease(test->place.file));
    const auto needs_labels = [](const TestPlan::Block& block) {
        return !block.settled && asks_for_labels(*block.steps);
    };
    if (std::ranges::any_of(plan_.blocks, needs_labels)) engine.testing.watch_labels();
    enter(0);
}

void ScriptedInput::enter(std::size_t index) {
    for (; has_work() && (at_ < index || plan_.blocks[at_].settled); ++at_) {
        if (!plan_.blocks[at_].is_hook) report_(plan_.blocks[at_].result);
    }
    began_ = std::chrono::steady_clock::now();
    if (has_work()) runner_->begin(*plan_.blocks[at_].steps);
}

void ScriptedInput::end_block(std::optional<Diagnostic> failure) {
    using enum TestResult::Outcome;
    TestPlan::Block& block = plan_.blocks[at_++];
    const std::size_t next = failure ? block.after_failure : at_;
    TestResult& result = block.result;
    result.outcome = failure ? (block.xfail ? xfailed : failed) : (block.xfail ? xpassed : passed);
    result.failure = std::move(failure);
    if (result.outcome == xpassed)
        result.failure = {result.where, "xpassed", "this test passed, and was expected to fail"};
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    progress_.clear();
    if (!block.is_hook || result.is_fault()) report_(result);
    enter(next);
}

void ScriptedInput::note_end(const std::optional<Diagnostic>& error) {
    const bool was_asked_to = std::exchange(quitting_, false);
    if (error && (was_asked_to || !has_work())) {
        report_({"(quitting)", "", error->where(), TestResult::Outcome::failed, error});
    } else if (!was_asked_to && has_work()) {
        const TestStep* left = runner_->step();
        const bool cut_short = !error && left != nullptr && left->kind != TestStep::Kind::exit;
        end_block(cut_short ? left->place.diagnostic("the game ended before this step", "step") : error);
    }
}

void ScriptedInput::attempt(const TestStep& step, double deadline, Inbox& inbox) {
    const ScopedParameters in_scope(engine_->python.globals(), plan_.blocks[at_].parameters);
    try {
        placed(step.place, [&] { runner_->attempt(deadline, inbox); });
    } catch (const PythonError& error) {
        if (!error.is_failure()) throw;
        throw ScriptError(diagnose_error(engine_->python, error, step.place));
    }
}

void ScriptedInput::wait(double deadline, bool settled, Inbox& inbox) {
    // A screen that restarts itself for ever never settles.
    constexpr int kMostUnsettledWaits = 50;
    if (!settled && ++unsettled_waits_ < kMostUnsettledWaits) return;
    unsettled_waits_ = 0;
    if (engine_ == nullptr) throw GameError("this waits for the player before the game has started");
    engine_->display.renderer().finish();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    while (!quitting_ && has_work() && runner_->step() == nullptr) {
        end_block(std::nullopt);
        quitting_ = runner_->take_exit();
    }
    if (quitting_ || !has_work()) {
        quitting_ = true;
        engine_->testing.quit_game();
        return;
    }
    const TestStep& step = *runner_->step();
    if (progress_.due())
        progress_.show(fmt::format("{}: {}", plan_.blocks[at_].result.name, step.place.location().text()));
    try {
        attempt(step, deadline, inbox);
    } catch (const ScriptError& error) {
        if (!has_work()) throw;
        end_block(as_finding(error.diagnostic(), "step"));
    }
}

}  // namespace emaki
