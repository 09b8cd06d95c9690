// The runs of an exploration. explorer_notes.cpp notes what they find, and explorer_trials.cpp has the side trips.
#include "explorer/explorer.h"

#include <fmt/core.h>

#include <algorithm>

#include "embed/error_report.h"

namespace emaki::explore {
namespace {

using Kind = Move::Kind;

/// Past this many, states are still told apart, but runs cannot set out from them. It bounds memory.
constexpr std::size_t kMostCheckpoints = 50'000;
constexpr int kMostWaitsInCircles = 2000;
constexpr int kWaitsBetweenSnapshots = 100;

/// How long the search goes on with nothing new. It counts work and not time, so that a seed always gives one result.
struct SearchBudget {
    std::int64_t turns;
    std::int64_t waits;
};
constexpr SearchBudget kWhenAllIsReached{8'000, 30'000};
constexpr SearchBudget kWhenSomeIsLeft{40'000, 250'000};

}  // namespace

void Explorer::attach(const ExplorerServices& engine) {
    AutoPlayer::attach(engine);
    if (!settings_.game.empty())
        assistants_ =
            std::make_unique<Assistants>(settings_.game, settings_.seed, engine.explorer.auto_play.other_languages());
    if (!settings_.language.empty()) engine.explorer.auto_play.choose_language(settings_.language);
    engine.explorer.auto_play.prepare_explorer();
    map_ = std::make_unique<StoryMap>(engine.story.program());
    gates_ = std::make_unique<Gates>(engine.explorer.gates, *map_, graph_);
    planner_ = std::make_unique<Planner>(graph_, *gates_, settings_.seed);
    forcing_ =
        std::make_unique<Forcing>(engine.story.program(), *map_, engine.explorer.offers, !settings_.game.empty());
    defined_values_ = fingerprints().of_each(engine.explorer.fingerprints.unsaved_values());
    skipper_ = std::make_unique<DialogueSkipper>(engine, *map_);
    painter_ = std::make_unique<NullPainter>(engine.stage.surfaces, engine.display.canvas_size());
    last_run_through_.resize(engine.story.program().statements().size());
    engine.interaction_loop.stand_in = painter_.get();
    engine.interaction_loop.predict = nullptr;
    engine.interaction_loop.follow_files = nullptr;  // An edit would pull the statements from under the search.
    engine.stage.lists_text = true;
}

/// While time is not short, only work counts, so that a seed gives one result.
bool Explorer::is_time_for_force() const {
    constexpr std::int64_t kPatienceOfAnAssistant = 1500;
    constexpr double kPatienceInHaste = 0.003;  // A share of the time.
    const bool is_assistant = settings_.game.empty();
    const double now = stopwatch_.now();
    const bool in_haste = now > time_limit_ * (is_assistant ? 0.2 : 0.6);
    return map_->reached() < map_->reachable() && forced_out_at_ != map_->reached() &&
           ((is_assistant && waits_since_new_statement_ > kPatienceOfAnAssistant) ||
            (in_haste && now > time_of_new_statement_ + time_limit_ * kPatienceInHaste));
}

bool Explorer::force() {
    const std::optional<Forcing::Push> push = forcing_->next();
    if (push) depart_by(push->state, push->move);
    if (!push) forced_out_at_ = map_->reached();
    return push.has_value();
}

void Explorer::search() {
    while (true) {
        result_.stopped = reason_to_stop();
        // Where every state has been played, what is left is dead, and should be told as such.
        const bool may_force = result_.stopped == "settled" || (result_.stopped == "exhausted" && has_been_stuck_) ||
                               (result_.stopped.empty() && is_time_for_force());
        if (may_force && force()) continue;
        const std::optional<Planner::Departure> departure =
            result_.stopped.empty() ? planner_->next_run() : std::nullopt;
        if (!departure) return;
        depart(*departure);
        const Statement* start = engine().story.program().find_label("start");
        const bool held_up = result_.runs == 1 && (start == nullptr || !map_->is_reached(*start));
        if (landmarks_tried_ == 0) try_landmarks(false);
        if (!held_up) continue;
        // The main menu may be broken, or hide its way in.
        graph_.states.front().exits.push_back({graph_.option_for({.move = {Kind::start}, .passing = true}, nullptr)});
        depart({0, graph_.states.front().exits.back().option});
    }
}

Exploration Explorer::explore() {
    // The rest is for the trials, and for cutting routes short.
    time_limit_ = settings_.seconds * 0.87;
    note_warnings();
    enter_launch();
    search();
    time_limit_ = settings_.seconds * 0.96;
    try_landmarks(true);
    time_limit_ = settings_.seconds;
    graph_.shorten();
    table_.choose_ways();
    if (result_.stopped != "exhausted") {
        for (auto& [key, entry] : table_.entries) cut_detours(key, entry);
    }
    if (assistants_) {
        const bool is_whole = result_.stopped == "exhausted" || map_->reached() - map_->forced() == map_->reachable();
        assistants_->finish([&] { return settings_.seconds - stopwatch_.now(); }, !is_whole);
        assistants_->merge_into(result_, table_, *map_, engine().story.program());
    }
    table_.write_to(result_, uses_dice_);
    progress_.clear();
    result_.map = map_.get();
    result_.seed = settings_.seed;
    result_.seconds = stopwatch_.now();
    result_.states = graph_.distinct_states();
    result_.runs -= trial_runs_;
    result_.leaps.assign(leaps_.begin(), leaps_.end());
    return std::move(result_);
}

Exploration Explorer::give_up() {
    table_.write_to(result_, false);
    result_.seed = settings_.seed;
    return std::move(result_);
}

std::string_view Explorer::reason_to_stop() {
    if (result_.runs > 0 && stopwatch_.now() >= time_limit_) return "time";
    const bool all_reached = map_->reached() == map_->reachable();
    if (planner_->is_exhausted() && !planner_->has_loose_ends()) return "exhausted";
    const SearchBudget budget = all_reached ? kWhenAllIsReached : kWhenSomeIsLeft;
    // An assistant goes for statements alone.
    if (all_reached && settings_.game.empty()) return "settled";
    // With every state played, only luck and asides are left to try.
    const std::int64_t haste = planner_->is_exhausted() ? 10 : 1;
    const bool settled =
        planner_->turns_since_news() * haste > budget.turns || planner_->waits_since_news() * haste > budget.waits;
    return settled ? "settled" : "";
}

void Explorer::check_time() {
    if (stopwatch_.now() >= time_limit_) halt();
    if (assistants_ && stopwatch_.now() >= next_look_at_assistants_) {
        constexpr double kSecondsBetweenLooks = 0.05;
        next_look_at_assistants_ = stopwatch_.now() + kSecondsBetweenLooks;
        assistants_->keep_busy(settings_.seconds - stopwatch_.now());
    }
    if (!progress_.due()) return;
    progress_.show(fmt::format("{} of {} statements, {} states, {:.0f} s", map_->reached(), map_->reachable(),
                               graph_.distinct_states(), stopwatch_.now()));
}

void Explorer::depart(const Planner::Departure& departure) {
    const Turn turn = planner_->take(departure.state, departure.option);
    const State& state = graph_.states[departure.state];
    std::deque<Turn> turns(state.checkpoint.way.begin(), state.checkpoint.way.end());
    turns.push_back({turn.option, turn.dice, state.checkpoint.passes});
    replay_ = {.run = {{departure.state, turn}, state.games, state.caveats, state.chapters}};
    replay_.run.caveats.forced |= graph_.options[turn.option].move.is_forced();
    ++result_.runs;
    play(state.checkpoint, std::move(turns));
}

void Explorer::depart_by(int state, const Move& move) {
    planner_->begin_other_run();
    depart({state, graph_.option_for({.move = move, .aside = true}, graph_.statement_of(graph_.states[state]))});
}

void Explorer::play(const Checkpoint& from, std::deque<Turn> turns) {
    replay_.turns = std::move(turns);
    replay_.under_way = true;
    run_ = {};
    checkpoint_ = {from.snapshot};
    passes_before_snapshot_.clear();
    waits_since_snapshot_ = 0;
    shows_.clear();
    unplaced_.clear();
    skipper_->invalidate();
    unpictured_.clear();
    painter_->forget_clips();
    const SnapshotPtr snapshot = from.snapshot;
    try {
        std::string how;
        if (snapshot->position != nullptr) {
            how = resume(*snapshot);
        } else {
            engine().story.restore(*snapshot);
            // The replay of a whole route may hold several games.
            do {
                const Turn first = replay_.turns.front();
                record(first);
                how = launch(graph_.options[first.option].move.kind == Kind::launch);
            } while (!how.empty() && !replay_.turns.empty() &&
                     graph_.options[replay_.turns.front().option].move.begins_game());
        }
        note_warnings();
        if (!how.empty()) note_ending(std::move(how));
    } catch (const PythonError& error) {
        note(as_finding(diagnose_error(engine().python, error), codes::kException));
    } catch (const GameError& error) {
        note(as_finding(error.diagnostic(), codes::kException));
    }
    note_dice();
}

void Explorer::note_dice() {
    if (is_replaying() || run_.arrival.state < 0 || !engine().explorer.auto_play.take_dice_used()) return;
    uses_dice_ = true;
    planner_->note_dice_used(run_.arrival);
}

/// A new snapshot makes the way back to the present shorter.
void Explorer::follow_snapshot() {
    const SnapshotPtr& latest = engine().story.snapshot_recorder().latest();
    if (!latest || latest == checkpoint_.snapshot) return;
    checkpoint_ = {latest};
    passes_before_snapshot_ = all_passes();
    waits_since_snapshot_ = 0;
}

bool Explorer::wants_snapshot(const Statement& statement) {
    // One from inside a replay of a scene could not be played on from by itself.
    if (engine().python.globals().find("_in_replay").truthy()) return false;
    const bool asks = statement.is<MenuStatement>() || statement.is<ShowScreenStatement>() ||
                      statement.is<PythonStatement>() || statement.is<CustomStatement>();
    return asks || is_landmark_due() || waits_since_snapshot_ >= kWaitsBetweenSnapshots ||
           checkpoint_.snapshot->position == nullptr;
}

/// Makes a turn part of the checkpoint, and takes it off the replay.
void Explorer::record(Turn turn) {
    if (turn.passes >= 0) turn.passes = passes() - passes_before_snapshot_[engine().story.current()];
    checkpoint_.way.push_back(turn);
    passes_before_snapshot_.clear();
    note_step(turn.dice);
    if (replay_.turns.empty()) return;
    replay_.turns.pop_front();
    if (!replay_.turns.empty() || !replay_.sought.empty()) return;
    replay_.under_way = false;
    replay_.run.last = run_.last;
    run_ = replay_.run;
    gates_->learn(-1, -1);
    if (trial_) begin_trial();
}

const Offer* Explorer::repeat(const Situation& situation) {
    if (replay_.turns.empty() && situation.flows) return &situation.offers.front();
    if (replay_.turns.empty() && situation.offers.empty()) note_ending("stuck");
    if (replay_.turns.empty()) halt();
    const Turn turn = replay_.turns.front();
    bool taken = false;
    const Offer* offer = follow(graph_.step_of(turn), situation, taken);
    if (offer == nullptr) halt();
    if (taken) record(turn);
    return offer;
}

const Offer* Explorer::decide(const Situation& situation) {
    check_time();
    note_warnings();
    follow_snapshot();
    ++waits_since_snapshot_;
    planner_->note_wait();
    ++waits_since_new_statement_;
    if (++run_.waits_in_circles > kMostWaitsInCircles) halt();
    has_asides_ = situation.offers.size() > 1;
    if (run_.last != nullptr) skipper_->note_line(*run_.last, is_humdrum(situation), fitted_);
    if (is_replaying()) return repeat(situation);
    if (trial_) return continue_trial(situation);
    note_vantage(situation);
    // A hub may offer new buttons for ever.
    constexpr int kLeastWaitsOfARun = 30;
    if (++run_.waits > kLeastWaitsOfARun && !situation.flows && is_time_for_force()) halt();
    if (situation.offers.empty()) {
        note_ending("stuck");
        halt();
    }
    if (situation.flows && !is_worth_a_state(situation)) return &situation.offers.front();

    const int state = enter_state(situation);
    const int option = planner_->choose(state);
    const Offer* offer = option >= 0 ? situation.find(graph_.options[option].move) : nullptr;
    if (offer == nullptr) halt();
    run_.arrival = {state, planner_->take(state, option)};
    record(run_.arrival.turn);
    return offer;
}

bool Explorer::leaves_out(const Statement& statement) {
    const bool is_awaited =
        !replay_.turns.empty() && graph_.options[replay_.turns.front().option].statement == &statement;
    // A line that comes round again may be waiting for one of its asides.
    const bool is_needed = is_awaited || trial_ || (is_landmark_due() && !map_->is_reached(statement)) ||
                           (has_asides_ && all_passes().contains(&statement));
    if (!skipper_->skips(statement, is_needed)) return false;
    if (has_asides_) {
        follow_snapshot();
        note_pass(statement);
    }
    return true;
}

bool Explorer::has_new_aside(const Situation& situation) const {
    return std::ranges::any_of(situation.offers, [&](const Offer& offer) {
        return offer.aside && graph_.would_be_new(offer, engine().story.current());
    });
}

/// Whether it can be clicked through, with no timer running and no button beside it that has yet to be tried.
bool Explorer::is_humdrum(const Situation& situation) const {
    return situation.flows && situation.find({Kind::wait}) == nullptr && !has_new_aside(situation);
}

/// Most lines of dialogue offer the same few buttons beside them, and are only clicked through.
bool Explorer::is_worth_a_state(const Situation& situation) {
    if (situation.offers.size() == 1 || !is_fresh_wait()) return false;
    return passes() > 1 || has_new_aside(situation) || planner_->feels_curious();
}

/// With no exits.
State Explorer::make_state(const Situation& situation) {
    State state{.checkpoint = checkpoint_,
                .passes = situation.flows ? passes() : -1,
                .from = run_.arrival,
                .games = run_.games,
                .caveats = run_.caveats,
                .chapters = run_.chapters};
    if (situation.flows) state.checkpoint.passes = state.passes - passes_before_snapshot_[engine().story.current()];
    return state;
}

int Explorer::enter_state(const Situation& situation) {
    std::uint64_t fingerprint = mix(fingerprints().of_game(), fingerprint_of(situation));
    // Only Python has variables of its own between two waits.
    const Statement* here = engine().story.current();
    if (here != nullptr && (here->is<PythonStatement>() || here->is<CustomStatement>()))
        fingerprint = mix(fingerprint, earlier_answers());
    for (const int detail : {situation.flows ? passes() : -1, run_.caveats.rank()})
        fingerprint = mix(fingerprint, detail);
    int number = graph_.find(fingerprint);
    if (number < 0) {
        State state = make_state(situation);
        bool has_news = false;
        for (const Offer& offer : situation.offers) {
            state.exits.push_back({graph_.option_for(offer, engine().story.current())});
            has_news = has_news || graph_.is_new(state.exits.back().option);
        }
        if (graph_.states.size() >= kMostCheckpoints && !has_news) state.checkpoint = {};
        number = graph_.add(fingerprint, std::move(state));
        planner_->note_new_state(number);
    }
    settle_in(number);
    return number;
}

/// Between two games, only persistent data count.
int Explorer::enter_launch() {
    const std::uint64_t fingerprint = fingerprints().of_persistent();
    int number = graph_.find(fingerprint);
    if (number < 0) {
        State state{.checkpoint = {engine().story.snapshot_recorder().present(nullptr, {})},
                    .from = run_.arrival,
                    .games = graph_.states.empty() ? 0 : run_.games + 1,
                    .caveats = run_.caveats};
        state.exits.push_back({graph_.option_for({.move = {Kind::launch}, .passing = true}, nullptr)});
        if (!graph_.states.empty() && graph_.states.front().exits.size() > 1)
            state.exits.push_back({graph_.states.front().exits.back().option});
        number = graph_.add(fingerprint, std::move(state));
        planner_->note_new_state(number);
    }
    settle_in(number);
    return number;
}

void Explorer::settle_in(int state) {
    note_dice();
    graph_.connect(run_.arrival, state);
    gates_->learn(run_.arrival.turn.option, state);
}

/// A search that was not exhaustive may have gone round in circles on its way. Each loop is left out in turn, and
/// stays out if a replay still finds the same.
void Explorer::cut_detours(const std::string& key, ResultTable::Entry& entry) {
    constexpr int kMostReplays = 40;
    if (!entry.finding || entry.finding->code != codes::kException) return;
    std::vector<Turn>& turns = entry.turns;
    const auto statement_at = [&](std::size_t at) { return graph_.options[turns[at].option].statement; };
    int replays = 0;
    for (std::size_t first = 1; first < turns.size(); ++first) {
        for (std::size_t end = turns.size() - 1; end > first; --end) {
            if (statement_at(end) != statement_at(first)) continue;
            if (++replays > kMostReplays || stopwatch_.now() >= time_limit_) return;
            std::vector<Turn> shorter = turns;
            shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(first),
                          shorter.begin() + static_cast<std::ptrdiff_t>(end));
            replay_ = {.sought = key};
            play(graph_.states.front().checkpoint, {shorter.begin(), shorter.end()});
            if (!replay_.found) continue;
            turns = std::move(shorter);
            end = turns.size();
        }
    }
}

}  // namespace emaki::explore
