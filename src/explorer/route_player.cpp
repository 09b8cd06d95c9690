#include "explorer/route_player.h"

#include <fmt/core.h>

#include "platform/sleep.h"

namespace emaki::explore {

bool RoutePlayer::play() {
    if (!is_done() && file_.route.front().move.kind == Move::Kind::language)
        engine().explorer.auto_play.choose_language(file_.route[next_++].move.text);
    std::string how;
    do {
        const bool through_menu = launches_next() && file_.route[next_].move.kind == Move::Kind::launch;
        if (launches_next()) note_step(file_.route[next_++].dice);
        how = launch(through_menu);
    } while (launches_next() && !clock_.is_released());
    hand_over(is_done() ? "The route has come to its end." : "The game has ended before the route has.");
    return how != "quit";
}

void RoutePlayer::hand_over(std::string_view why) {
    if (clock_.is_released()) return;
    fmt::print(stderr, "{}\n", why);
    engine().story.observer = nullptr;
    clock_.release();
}

void RoutePlayer::wait(double deadline, bool settled, Inbox& inbox) {
    if (clock_.is_released()) return person_.wait(deadline, settled, inbox);
    // The window may be resized or closed meanwhile, but clicks and keys would spoil the route.
    person_.wait(-kNever, settled, inbox);
    inbox.events.clear();
    if (inbox.quit) return hand_over("The route was cut short.");
    AutoPlayer::wait(deadline, settled, inbox);
}

void RoutePlayer::hold(double time) {
    if (clock_.is_released()) person_.hold(time);
}

void RoutePlayer::reach(const Statement& statement) {
    AutoPlayer::reach(statement);
    at_goal_ = at_goal_ || (is_done() && !file_.goal_raises && statement.place.line == file_.goal.line &&
                            statement.place.file->name() == file_.goal.file);
}

bool RoutePlayer::goes_past(const Statement& statement, const ScriptError& error) {
    const auto at_goal = [&](const SourceLocation& place) {
        return is_done() && place.file == file_.goal.file && place.line == file_.goal.line;
    };
    const bool is_goal = at_goal(error.where()) || at_goal(statement.place.location());
    if (!file_.past_error || is_goal || !can_go_past(statement)) return false;
    engine().stage.log.warn(fmt::format("the route goes past {}", error.what()));
    tidy_after_error();
    return true;
}

const Offer* RoutePlayer::decide(const Situation& situation) {
    if (is_done()) {
        if (situation.flows && !at_goal_) return &situation.offers.front();
        hand_over("The route has come to its end.");
        return nullptr;
    }
    const Step& step = file_.route[next_];
    bool taken = false;
    const Offer* offer = follow(step, situation, taken);
    if (offer == nullptr) {
        const SourceLocation where = engine().interaction_loop.where();
        hand_over(fmt::format("{}: step {} of the route, {}, is not on offer here.",
                              where.file.empty() ? "the menu" : where.text(), next_ + 1, step.move.describe()));
    } else if (taken) {
        // Long enough to see each choice, unless there are very many.
        constexpr double kLongestLook = 0.4;
        constexpr double kAllLooks = 10;
        sleep_seconds(std::min(kLongestLook, kAllLooks / static_cast<double>(file_.route.size())));
        ++next_;
        note_step(step.dice);
    }
    return offer;
}

}  // namespace emaki::explore
