#pragma once

#include <set>

#include "explorer/assistants.h"
#include "explorer/auto_player.h"
#include "explorer/dialogue_skipper.h"
#include "explorer/forcing.h"
#include "explorer/inspection.h"
#include "explorer/null_painter.h"
#include "explorer/planner.h"
#include "explorer/result_table.h"
#include "report/terminal.h"

namespace emaki::explore {

/// Plays a game over and over, each run from a state that it has met, as the planner directs.
class Explorer final : public AutoPlayer {
public:
    struct Settings {
        double seconds = 0;  ///< From the explorer's making.
        std::uint32_t seed = 0;
        bool for_report = false;
        std::filesystem::path game;  ///< For its assistants. Empty if it is one.
        std::string language;        ///< Empty for the one that the game starts in.
    };

    Explorer(ManualClock& clock, WarningQueue& warnings, Settings settings)
        : AutoPlayer(clock), warnings_(warnings), settings_(std::move(settings)) {}

    void attach(const ExplorerServices& engine) override;
    /// The result must not outlive the explorer.
    Exploration explore();
    /// The result for a game that cannot be started.
    Exploration give_up();
    void note_init_mistake(const GameError& error) {
        table_.add(as_finding(error.diagnostic(), codes::kException), {}, {});
    }

    void reach(const Statement& statement) override;
    bool leaves_out(const Statement& statement) override;
    bool wants_snapshot(const Statement& statement) override;
    bool goes_past(const Statement& statement, const ScriptError& error) override;

private:
    /// What is known of the run under way.
    struct Run {
        Arrival arrival;
        int games = 0;
        Caveats caveats;
        std::vector<const Statement*> chapters;
        const Statement* last = nullptr;
        int waits = 0;
        int waits_in_circles = 0;
        int errors_in_circles = 0;
    };

    /// Turns that are being made again, before the run goes its own way.
    struct Replay {
        std::deque<Turn> turns;
        Run run;  ///< As it is after the last.
        /// A replay that only tells whether its turns lead to the table's entry of this key.
        std::string sought;
        bool found = false;
        bool under_way = false;
    };

    using Fingerprints = std::map<std::string, std::uint64_t>;

    /// A wait in the story, from which menus are opened and the game is saved, loaded and rolled back.
    struct Landmark {
        int state = 0;
        Fingerprints values;
    };

    /// A short run from a landmark, which is no part of the search.
    struct Trial {
        Move move;
        const Landmark* from = nullptr;
        int presses_left = 0;
        Fingerprints before;
    };

    void look() override;
    const Offer* decide(const Situation& situation) override;
    const Offer* repeat(const Situation& situation);
    [[nodiscard]] bool has_new_aside(const Situation& situation) const;
    [[nodiscard]] bool is_humdrum(const Situation& situation) const;
    [[nodiscard]] bool is_worth_a_state(const Situation& situation);
    State make_state(const Situation& situation);
    int enter_state(const Situation& situation);
    int enter_launch();
    void settle_in(int state);
    void record(Turn turn);
    void follow_snapshot();

    void play(const Checkpoint& from, std::deque<Turn> turns);
    void depart(const Planner::Departure& departure);
    void depart_by(int state, const Move& move);
    void search();
    /// Returns false if there is nothing left to force.
    bool force();
    [[nodiscard]] bool is_time_for_force() const;
    void cut_detours(const std::string& key, ResultTable::Entry& entry);
    [[nodiscard]] std::string_view reason_to_stop();

    // In explorer_trials.cpp.
    [[nodiscard]] bool is_in_story() const;
    [[nodiscard]] bool is_landmark_due() const;
    int add_state_apart(const Situation& situation);
    void note_vantage(const Situation& situation);
    void try_landmarks(bool is_last_time);
    void begin_trial();
    const Offer* continue_trial(const Situation& situation);
    void note_differences(const Fingerprints& before, const Fingerprints& after, std::string_view problem);

    void note(Diagnostic finding);
    void note_ending(std::string how);
    void note_unsaved();
    void note_warnings();
    void note_dice();
    void note_chapter(const Statement& statement);
    void note_for_report(const Statement& statement);
    void check_time();
    [[nodiscard]] bool is_replaying() const { return replay_.under_way; }

    WarningQueue& warnings_;
    Settings settings_;
    SteadyClock stopwatch_;
    double time_limit_ = 0;
    Progress progress_;
    StateGraph graph_;
    ResultTable table_{graph_};
    std::unique_ptr<StoryMap> map_;
    std::unique_ptr<Gates> gates_;
    std::unique_ptr<Planner> planner_;
    std::unique_ptr<DialogueSkipper> skipper_;
    std::unique_ptr<NullPainter> painter_;
    std::unique_ptr<Forcing> forcing_;
    std::unique_ptr<Assistants> assistants_;
    double next_look_at_assistants_ = 0;
    Exploration result_;
    bool uses_dice_ = false;
    bool has_been_stuck_ = false;
    std::int64_t waits_since_new_statement_ = 0;
    double time_of_new_statement_ = 0;
    std::size_t forced_out_at_ = 0;  // The statements reached when nothing was left to force.

    std::deque<Landmark> landmarks_;
    std::size_t landmarks_tried_ = 0;
    std::size_t next_landmark_at_ = 0;  // Statements reached.
    std::optional<Trial> trial_;
    std::size_t trial_runs_ = 0;
    std::vector<const Statement*> unplaced_;  // Reached for the first time, since the last vantage.
    Fingerprints defined_values_;
    StringSet told_values_;

    Run run_;
    Replay replay_;
    Checkpoint checkpoint_;
    std::unordered_map<const Statement*, int> passes_before_snapshot_;
    int waits_since_snapshot_ = 0;
    bool has_asides_ = false;                    // At the last wait.
    bool fitted_ = false;                        // The dialogue on screen is in its box.
    std::vector<std::size_t> last_run_through_;  // By statement.
    std::vector<const Statement*> shows_;        // Since the last wait.
    std::vector<const Statement*> unpictured_;
    const Statement* unchecked_ = nullptr;  // The last that has run for the first time since the last trial save.
    std::int64_t trial_credit_ = 0;
    std::set<std::pair<const Statement*, const Statement*>> leaps_;
};

}  // namespace emaki::explore
