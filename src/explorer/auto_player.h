#pragma once

#include "explorer/fingerprint.h"
#include "explorer/route.h"

namespace emaki::explore {

/// Plays a game by moves, on a hand-set clock: it sees transitions and timers out, and asks a subclass whenever there
/// is something to do. The explorer and the replay of a route share it, so that the one repeats the other.
class AutoPlayer : public InputSource, public StoryObserver {
public:
    explicit AutoPlayer(ManualClock& clock) : clock_(clock) {}

    /// After init. The engine must outlive the play.
    virtual void attach(const ExplorerServices& engine);

    void wait(double deadline, bool settled, Inbox& inbox) override;
    void hold(double /*time*/) override {}
    void reach(const Statement& /*statement*/) override { answers_ = earlier_answers_ = 0; }

protected:
    /// The first frame of an interaction is ready.
    virtual void look() {}
    /// Returns one of the offers; null to do nothing for now. There may be none.
    virtual const Offer* decide(const Situation& situation) = 0;

    /// The offer by which a route goes on, where `step` is its next. Null if the game has gone another way.
    /// Sets `taken` if that is the step itself, and not a click on the way to it.
    [[nodiscard]] const Offer* follow(const Step& step, const Situation& situation, bool& taken);
    /// Call it for each offer that counts as a step.
    void note_step(std::optional<std::uint32_t> dice);
    /// The story flows on from `statement` without its wait, at which there would have been asides.
    void note_pass(const Statement& statement) { ++passes_[&statement]; }
    /// Whether a move made now could be found again.
    [[nodiscard]] bool is_fresh_wait() const { return nudges_ == 0; }
    /// How often the story has flowed on from the present statement, past an aside, since the last step.
    [[nodiscard]] int passes() const;
    [[nodiscard]] const std::unordered_map<const Statement*, int>& all_passes() const { return passes_; }
    /// A hash of the statement's earlier interactions. It stands for the local variables of a Python block.
    [[nodiscard]] std::uint64_t earlier_answers() const { return earlier_answers_; }

    /// Plays until the game ends, and returns how: "return", "restart" or "quit"; empty after `halt`.
    std::string launch(bool through_menu);
    std::string resume(const Snapshot& snapshot);
    [[noreturn]] void halt() const;
    /// Whether the story has a way on if `statement` fails.
    static bool can_go_past(const Statement& statement) {
        return statement.as<JumpStatement>() == nullptr && statement.as<ReturnStatement>() == nullptr;
    }
    /// Clears what would make the next statement fail as the last one has.
    void tidy_after_error() const;

    [[nodiscard]] const ExplorerServices& engine() const { return *engine_; }
    Fingerprinter& fingerprints() { return *fingerprints_; }

private:
    /// Time that is being let pass.
    struct IdleWait {
        std::uint64_t offers = 0;
        std::uint64_t state = 0;
        double stride = 0;
        int ticks = 0;
    };

    bool show_late_buttons();
    bool continue_idle_wait(const Situation& situation, double deadline);
    void perform(const Offer& offer, const Situation& situation, double deadline, Inbox& inbox);

    ManualClock& clock_;
    const ExplorerServices* engine_ = nullptr;
    std::unique_ptr<Fingerprinter> fingerprints_;
    std::unordered_map<const Statement*, int> passes_;
    Offer unoffered_;
    std::deque<InputEvent> gesture_;
    std::optional<IdleWait> idle_wait_;
    FailedAttempts failed_attempts_;
    unsigned interaction_ = 0;
    std::uint64_t answers_ = 0;
    std::uint64_t earlier_answers_ = 0;
    int unsettled_waits_ = 0;
    int nudges_ = 0;
    bool stepped_ = false;
    bool animations_run_ = false;
};

}  // namespace emaki::explore
