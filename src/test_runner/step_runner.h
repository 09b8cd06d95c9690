#pragma once

#include "test_runner/finder.h"
#include "test_runner/screenshots.h"

namespace emaki {

/// Whether a `label` condition is among them, for which the story must report each label.
bool asks_for_labels(const std::vector<TestStep>& steps);

/// Carries out the steps of one block on a hand-set clock, a little each time that the game waits.
class StepRunner {
public:
    /// All must outlive it. `folder` is the game's.
    StepRunner(const TestServices& engine, ManualClock& clock, ScreenshotStore screenshots,
               std::filesystem::path folder);

    /// `steps` must outlive the block.
    void begin(const std::vector<TestStep>& steps);
    /// Null once the block is over.
    [[nodiscard]] const TestStep* step() const { return next_ < steps_->size() ? &(*steps_)[next_] : nullptr; }
    /// Works on step(). Throws GameError if it fails. The game next wants a frame at `deadline`.
    void attempt(double deadline, Inbox& inbox);
    /// Whether an `exit` has been carried out since the last call.
    bool take_exit() { return std::exchange(exited_, false); }

private:
    /// What is known of the step under way.
    struct Effort {
        double began = 0;
        double patient_since = 0;
        int rounds = 0;
        int drag_stage = 0;
        Vec2 drag_from;
        Vec2 drag_to;
        std::unordered_set<const Statement*> lines_seen;
    };

    void go_to(std::size_t index);
    void finish_round(const TestStep& step);
    void check_patience(const TestStep& step);
    void pass_time(double deadline, double limit);
    void assert_that(const TestStep& step, double deadline);
    void run_python(const TestStep& step);
    /// Returns whether it could be done.
    bool act(const TestStep& step, Inbox& inbox);
    bool aim(const TestStep& step, Inbox& inbox);
    bool drag(const TestStep& step, Inbox& inbox);
    void type(std::string_view text, Inbox& inbox) const;
    void press(std::string_view keysym, Inbox& inbox) const;
    void click(int button, Inbox& inbox) const;
    void move(Vec2 to, Inbox& inbox);
    void screenshot(const TestStep& step);

    [[nodiscard]] bool holds(const TestCondition& condition) const;
    [[nodiscard]] std::string text_of(const TestStep& step) const;
    [[nodiscard]] double number(const Code& code, double otherwise) const;
    [[nodiscard]] int whole_number(const Code& code, int otherwise) const;

    const TestServices& engine_;
    ManualClock& clock_;
    ScreenFinder finder_;
    ScreenshotStore screenshots_;
    std::filesystem::path folder_;

    const std::vector<TestStep>* steps_ = nullptr;
    std::size_t next_ = 0;
    Effort effort_;
    Vec2 mouse_{-1, -1};
    bool mouse_was_moved_ = false;  // By a `move`, so that a bare `click` is meant for that place.
    bool exited_ = false;
};

}  // namespace emaki
