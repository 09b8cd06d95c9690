#pragma once

#include "bind/module.h"
#include "script/testcase_tree.h"

namespace emaki {

/// Plays a `testcase` on a hand-set clock. It takes one step each time that the game waits with its frame up to date.
/// A step that fails throws ScriptError. After the last, the game quits.
class ScriptedPlayer final : public Player {
public:
    ScriptedPlayer(ManualClock& clock, std::filesystem::path screenshots)
        : clock_(clock), screenshots_(std::move(screenshots)) {}

    /// Both must outlive the play.
    void begin(const Engine& engine, const TestCase& test);
    /// The step that was left undone when the game ended; null if none.
    [[nodiscard]] const TestStep* unfinished_step() const;

    void wait(double deadline, bool settled, Inbox& inbox) override;
    void hold(double /*time*/) override {}

private:
    /// Returns whether the step is over.
    bool attempt(const TestStep& step, double deadline, Inbox& inbox);
    bool act(const TestStep& step, Inbox& inbox);
    bool point(const TestStep& step, Inbox& inbox);
    void press(std::string_view keysym, Inbox& inbox) const;
    void click(int button, Inbox& inbox) const;
    void move(Vec2 to, Inbox& inbox);
    void pass_time(double deadline, double limit);
    void run_python(const TestStep& step);

    [[nodiscard]] bool holds(const TestCondition& condition) const;
    [[nodiscard]] std::optional<Vec2> find_text(std::string_view text, bool clickable) const;
    [[nodiscard]] std::optional<Vec2> find_id(const Code& id) const;
    [[nodiscard]] Vec2 read_position(const Code& position) const;

    ManualClock& clock_;
    std::filesystem::path screenshots_;
    const Engine* engine_ = nullptr;
    const TestCase* test_ = nullptr;
    std::size_t next_ = 0;
    std::optional<double> step_began_;
    Vec2 mouse_{-1, -1};
    int unsettled_waits_ = 0;
    int drag_stage_ = 0;
};

}  // namespace emaki
