// The states that the explorer keeps beside its search, and its trials of menus, saves and rollback from them.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "explorer/explorer.h"

namespace emaki::explore {
namespace {

constexpr std::size_t kMostLandmarks = 8;
constexpr int kMostPressesInAMenu = 25;
constexpr int kLinesAfterALoad = 5;

bool may_branch(const Statement* statement) {
    return statement->as<SayStatement>() == nullptr && statement->as<ShowStatement>() == nullptr &&
           statement->as<WithStatement>() == nullptr && statement->as<AudioStatement>() == nullptr;
}

}  // namespace

bool Explorer::is_in_story() const {
    const Object& globals = engine().python.globals();
    return engine().story.is_recording() && !globals.find("_after_splash") &&
           std::ranges::none_of(std::array{"main_menu", "_menu", "_in_replay"},
                                [&](const char* name) { return globals.find(name).truthy(); });
}

bool Explorer::is_landmark_due() const {
    return !is_replaying() && !trial_ && run_.caveats.rank() == 0 && map_->reached() >= next_landmark_at_;
}

int Explorer::add_state_apart(const Situation& situation) {
    State state = make_state(situation);
    state.exits.push_back({graph_.option_for({.aside = true}, engine().story.current())});
    return graph_.add_apart(std::move(state));
}

/// Keeps the first wait after what is new, so that a trial or a forced move can set out from there.
void Explorer::note_vantage(const Situation& situation) {
    if (unplaced_.empty() || !is_fresh_wait() || !is_in_story()) return;
    const Statement& here = *engine().story.current();
    const bool is_landmark = is_landmark_due() && checkpoint_.way.empty() && checkpoint_.snapshot->position == &here;
    if (!is_landmark && std::ranges::none_of(unplaced_, may_branch)) return;
    const int state = add_state_apart(situation);
    for (const Statement* statement : std::exchange(unplaced_, {})) forcing_->note_state(*statement, state);
    const auto types = [](const Offer& offer) { return offer.move.kind == Move::Kind::type; };
    if (!situation.flows && here.as<MenuStatement>() == nullptr && std::ranges::none_of(situation.offers, types))
        forcing_->note_question(here, state);
    if (!is_landmark) return;
    landmarks_.push_back({state, fingerprints().of_each(engine().explorer.fingerprints.game_values())});
    next_landmark_at_ = map_->reached() + map_->reachable() / kMostLandmarks + 1;
}

/// The usual menus show much the same at any time, so they are opened only from the first and the last.
void Explorer::try_landmarks(bool is_last_time) {
    const std::size_t end = is_last_time ? landmarks_.size() : std::min<std::size_t>(landmarks_.size(), 1);
    // The latest first, in case time runs out.
    for (std::size_t index = end; index-- > landmarks_tried_;) {
        const Landmark& landmark = landmarks_[index];
        std::vector<Trial> trials{{{Move::Kind::reload}, &landmark, kLinesAfterALoad}};
        for (const Object& menu : engine().explorer.offers.menus(index == 0 || index + 1 == end)) {
            const std::vector<Object> parts = menu.items();
            trials.push_back(
                {{Move::Kind::menu, parts.at(0).text()}, &landmark, parts.at(1).truthy() ? kMostPressesInAMenu : 0});
        }
        for (const Trial& trial : trials) {
            if (stopwatch_.now() >= time_limit_) break;
            trial_ = trial;
            depart_by(landmark.state, trial.move);
            trial_.reset();
            ++trial_runs_;
        }
    }
    landmarks_tried_ = end;
}

/// The game has been taken back to the landmark, from wherever it had got to.
void Explorer::begin_trial() {
    if (!trial_ || trial_->move.kind != Move::Kind::reload) return;
    trial_->before = fingerprints().of_each(engine().explorer.fingerprints.game_values());
    note_differences(trial_->from->values, trial_->before, "does not roll back");
}

const Offer* Explorer::continue_trial(const Situation& situation) {
    if (!trial_) halt();
    Trial& trial = *trial_;
    if (trial.move.kind == Move::Kind::reload) {
        // The game's own code for after a load may change what it likes.
        if (!trial.before.empty() && engine().story.program().find_label("after_load") == nullptr) {
            note_differences(trial.before, fingerprints().of_each(engine().explorer.fingerprints.game_values()),
                             "is not the same after a save and a load");
        }
        trial.before.clear();
        if (!situation.flows || trial.presses_left-- == 0) halt();
        return &situation.offers.front();
    }
    if (!engine().python.globals().find("_menu").truthy() || trial.presses_left-- == 0) halt();
    for (const Offer& offer : situation.offers) {
        const bool leaves = offer.effect.starts_with("Return") || offer.effect.starts_with("Confirm");
        const int option = leaves || situation.flows ? -1 : graph_.option_for(offer, engine().story.current());
        if (option < 0 || graph_.options[option].taken > 0) continue;
        const int state = add_state_apart(situation);
        run_.arrival = {state, planner_->take(state, option)};
        record(run_.arrival.turn);
        return &offer;
    }
    halt();
}

void Explorer::note_differences(const Fingerprints& before, const Fingerprints& after, std::string_view problem) {
    for (const auto& [name, hash] : after) {
        const auto earlier = before.find(name);
        if (earlier == before.end() || earlier->second == hash || !told_values_.insert(name).second) continue;
        const Statement* where = find_definition(engine().story.program(), name);
        if (where == nullptr) where = run_.last != nullptr ? run_.last : engine().story.current();
        note({where->place.location(), "lost_state", fmt::format("'{}' {}", name, problem), Severity::warning});
    }
}

}  // namespace emaki::explore
