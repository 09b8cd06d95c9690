#pragma once

#include "explorer/route.h"

namespace emaki::explore {

/// A move at one statement, whatever the game's state.
struct Option {
    Move move;
    const Statement* statement = nullptr;  ///< Null in a menu that no label runs.
    bool aside = false;
    bool starts_story = false;
    int family = 0;  ///< Only the first few of a family count as new.
    int taken = 0;
    int fruitless = 0;  ///< The times that it led back to the same state.
    bool queued = false;
    std::vector<const Statement*> leads_to;  ///< Those of the states that have come next, within a game.
};

/// An option as it was taken.
struct Turn {
    int option = -1;
    std::uint32_t dice = 0;
    int passes = -1;  ///< As in Step; -1 for none.
};

/// The last turn before something happened, and the state that it was taken in.
struct Arrival {
    int state = -1;
    Turn turn;
};

/// How to come back to a wait: a snapshot, and the turns since.
struct Checkpoint {
    SnapshotPtr snapshot;   ///< One with no position is from between two games.
    std::vector<Turn> way;  ///< The first one's passes count from the snapshot.
    int passes = -1;        ///< At the wait itself, counted likewise.
};

/// A wait at which there is something to decide.
struct State {
    struct Exit {
        int option = 0;
        int tries = 0;
    };

    std::vector<Exit> exits;
    Checkpoint checkpoint;
    int passes = -1;  ///< Since the turn before.
    Arrival from;
    int depth = 0;
    int games = 0;  ///< That have been played to their end before it.
    Caveats caveats;
    std::vector<const Statement*> chapters;  ///< The last few labels.
    std::vector<std::pair<Turn, int>> edges;
};

/// The states that have been met, and the turns between them. The first is the program's start.
class StateGraph {
public:
    /// Makes it if it is new.
    int option_for(const Offer& offer, const Statement* statement);
    [[nodiscard]] bool is_new(int option) const;
    /// Whether an option for this offer would be new, and has not been queued.
    [[nodiscard]] bool would_be_new(const Offer& offer, const Statement* statement) const;
    [[nodiscard]] std::span<const int> options_at(const Statement* statement) const;
    void note_queued(int option);
    void note_taken(int option);

    /// -1 if there is none.
    [[nodiscard]] int find(std::uint64_t fingerprint) const;
    int add(std::uint64_t fingerprint, State state);
    /// One that the search neither merges with others nor plays on from.
    int add_apart(State state);
    void connect(const Arrival& from, int state);
    /// Points each state's `from` along the shortest way that is known.
    void shorten();

    [[nodiscard]] const Statement* statement_of(const State& state) const {
        return options[state.exits.front().option].statement;
    }
    [[nodiscard]] int depth_of(const Arrival& arrival) const;
    /// From the start, ending with `last`.
    [[nodiscard]] std::vector<Arrival> path_to(const Arrival& last) const;
    [[nodiscard]] Step step_of(const Turn& turn) const;

    /// Those of the search.
    [[nodiscard]] std::size_t distinct_states() const { return by_fingerprint_.size(); }

    std::deque<State> states;
    std::deque<Option> options;

private:
    struct Family {
        int queued = 0;
        int taken = 0;
        int most = 0;
    };

    [[nodiscard]] int cost_of(const Turn& turn) const;

    std::unordered_map<std::uint64_t, int> by_fingerprint_;
    std::unordered_map<std::uint64_t, int> option_numbers_;
    std::unordered_map<std::uint64_t, int> family_numbers_;
    std::unordered_map<const Statement*, std::vector<int>> by_statement_;
    std::vector<Family> families_;
};

}  // namespace emaki::explore
