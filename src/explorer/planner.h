#pragma once

#include <array>
#include <compare>
#include <random>

#include "explorer/tour.h"

namespace emaki::explore {

/// Decides where each run sets out and which way it goes. docs/explore.md says how.
class Planner {
public:
    struct Departure {
        int state = 0;
        int option = 0;
    };

    Planner(StateGraph& graph, Gates& gates, std::uint32_t seed) : graph_(graph), gates_(gates), random_(seed) {}

    void note_new_state(int state);
    /// The same turn may go another way next time.
    void note_dice_used(const Arrival& arrival);
    /// A statement, a fault or an ending that had not been met, or a nearer miss.
    void note_news();
    /// A statement that this run has not been through yet.
    void note_progress() { turns_in_circles_ = 0; }
    void note_wait();
    /// The game has ended, and left its persistent data as `state` has them.
    void note_game_over(int state) { next_game_ = state; }

    /// Empty if there is nothing left to try.
    std::optional<Departure> next_run();
    /// For a run that sets out on a move that it did not choose. That goes on for as long as it finds news.
    void begin_other_run();
    /// An option of the state, or -1 to end the run.
    int choose(int state);
    /// Whether to press a button that the story does not need.
    bool feels_curious();
    /// Counts the option as tried.
    Turn take(int state, int option);

    /// Whether every way on from every state has been tried, but for asides.
    [[nodiscard]] bool is_exhausted();
    /// Whether some move could be made at more places, or with more luck, than are tried one by one.
    [[nodiscard]] bool has_loose_ends() const { return loose_ends_; }
    [[nodiscard]] std::int64_t turns_since_news() const { return turns_ - turns_at_news_; }
    [[nodiscard]] std::int64_t waits_since_news() const { return waits_ - waits_at_news_; }

private:
    enum class Aim : std::uint8_t { gate, walk, frontier, tour, fresh };
    enum class Habit : std::uint8_t { varied, careless, stubborn, first, last };

    struct Untried {
        int depth = 0;
        int state = 0;
        int exit = 0;
        int tries = 0;  ///< It is done once the exit has had more.

        auto operator<=>(const Untried&) const = default;  // NOLINT(modernize-use-nullptr): it sees a 0 in this.
    };

    bool chance(double probability) { return static_cast<double>(below(1000)) < probability * 1000; }
    std::size_t below(std::size_t limit) { return random_() % limit; }
    [[nodiscard]] bool is_idle(int option) const;
    [[nodiscard]] std::vector<int> usual_options(int state) const;

    void add_to_frontier(int state, int exit);
    std::optional<Departure> next_fresh();
    std::optional<Departure> next_on_frontier();
    Departure next_walk();
    std::optional<Departure> next_trial();
    std::optional<Departure> next_tour();
    int lead_tour(int state);
    int wander(int state);
    int steer(int state);
    [[nodiscard]] float effect_of(int option) const;

    StateGraph& graph_;
    Gates& gates_;
    std::mt19937 random_;
    std::deque<Departure> fresh_;
    std::vector<Untried> frontier_;  // A heap, the shallowest first.
    std::vector<int> launches_;
    std::vector<int> landmarks_;          // The states from which a turn has brought news, the latest last.
    std::array<std::int64_t, 5> work_{};  // By aim.
    std::int64_t turns_ = 0;
    std::int64_t waits_ = 0;
    std::int64_t turns_at_news_ = 0;
    std::int64_t waits_at_news_ = 0;
    int next_game_ = -1;
    bool loose_ends_ = false;

    // Of the run.
    Aim aim_ = Aim::fresh;
    Habit habit_ = Habit::varied;
    double curiosity_ = 0;
    std::unordered_map<int, int> taken_;
    int quiet_turns_ = 0;
    int turns_in_circles_ = 0;
    int last_state_ = -1;
    bool in_new_state_ = false;
    std::optional<Tour> tour_;
    Gate* gate_ = nullptr;
    std::unordered_map<const Statement*, std::deque<int>> guide_;  // What the nearest miss chose at each statement.
    int turns_left_ = 0;
    double greed_ = 0;
    double noise_ = 0;
};

}  // namespace emaki::explore
