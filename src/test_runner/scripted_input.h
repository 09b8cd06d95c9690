#pragma once

#include <chrono>

#include "report/terminal.h"
#include "test_runner/plan.h"
#include "test_runner/step_runner.h"

namespace emaki {

/// Plays a plan's blocks in turn. It works each time that the game waits with its frame up to date, and after the
/// last block makes the game quit.
class ScriptedInput final : public InputSource {
public:
    using Report = std::function<void(const TestResult&)>;

    explicit ScriptedInput(Report report) : report_(std::move(report)) {}

    /// `engine` and `runner` must outlive the play.
    void begin(const TestServices& engine, StepRunner& runner, TestPlan plan);
    /// Whether there are blocks left, for which the game must be started.
    [[nodiscard]] bool has_work() const { return at_ < plan_.blocks.size(); }
    /// Tells it that the game has quit, or has stopped at an `error`.
    void note_end(const std::optional<Diagnostic>& error);

    void wait(double deadline, bool settled, Inbox& inbox) override;
    void hold(double /*time*/) override {}

private:
    void enter(std::size_t index);
    void end_block(std::optional<Diagnostic> failure);
    void attempt(const TestStep& step, double deadline, Inbox& inbox);

    Report report_;
    const TestServices* engine_ = nullptr;
    StepRunner* runner_ = nullptr;
    TestPlan plan_;
    std::vector<std::shared_ptr<const void>> leases_;  // A test's file may be edited while it runs.
    std::size_t at_ = 0;
    std::chrono::steady_clock::time_point began_;
    Progress progress_;
    int unsettled_waits_ = 0;
    bool quitting_ = false;
};

}  // namespace emaki
