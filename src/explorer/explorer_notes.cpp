// What the explorer notes as the story goes by.
#include <fmt/core.h>

#include <algorithm>

#include "explorer/explorer.h"
#include "explorer/inspection.h"

namespace emaki::explore {
namespace {

constexpr std::size_t kMostThumbnails = 400;
constexpr std::size_t kRememberedChapters = 4;
constexpr int kMostErrorsInCircles = 20;

bool is_scene(const Statement& statement) {
    const auto* show = statement.as<ShowStatement>();
    return show != nullptr && show->verb == ShowStatement::Verb::scene;
}

bool may_set_variables(const Statement& statement) {
    return statement.is<PythonStatement>() || statement.is<LabelStatement>() || statement.is<ShowScreenStatement>() ||
           statement.is<CustomStatement>();
}

bool is_written_label(const Statement& statement) {
    const auto* label = statement.as<LabelStatement>();
    return label != nullptr && label->origin == LabelStatement::Origin::label;
}

}  // namespace

void Explorer::reach(const Statement& statement) {
    AutoPlayer::reach(statement);
    note_warnings();
    if (!map_->contains(statement)) return;
    if (std::exchange(last_run_through_[statement.index], result_.runs) != result_.runs) {
        run_.waits_in_circles = run_.errors_in_circles = 0;
        planner_->note_progress();
    }
    if (statement.is<ShowStatement>() && std::ranges::count(shows_, &statement) == 0) shows_.push_back(&statement);
    if (settings_.for_report) note_for_report(statement);
    note_chapter(statement);
    run_.last = &statement;
    if (is_replaying()) return;
    const bool is_first = map_->mark_reached(statement, run_.caveats.forced);
    if (is_first) {
        waits_since_new_statement_ = 0;
        time_of_new_statement_ = stopwatch_.now();
        unplaced_.push_back(&statement);
    }
    if (is_first && may_set_variables(statement)) {
        unchecked_ = &statement;
        skipper_->invalidate();
    }
    if (gates_->note_reached(statement, run_.arrival) || is_first) planner_->note_news();
}

void Explorer::note_chapter(const Statement& statement) {
    std::vector<const Statement*>& chapters = run_.chapters;
    if (statement.is<MenuStatement>() && chapters.size() > 1) chapters.erase(chapters.begin(), chapters.end() - 1);
    if (!is_written_label(statement) || engine().story.calls().depth() > 0) return;
    // A label that the story comes round to again is no epilogue.
    if (std::ranges::count(chapters, &statement) > 0) chapters.clear();
    if (chapters.size() == kRememberedChapters) chapters.erase(chapters.begin());
    chapters.push_back(&statement);
}

void Explorer::note_for_report(const Statement& statement) {
    if (is_scene(statement)) std::erase_if(unpictured_, [](const Statement* other) { return is_scene(*other); });
    const bool is_label = is_written_label(statement);
    if ((is_label || is_scene(statement)) && !result_.thumbnails.contains(&statement) &&
        std::ranges::count(unpictured_, &statement) == 0) {
        unpictured_.push_back(&statement);
        skipper_->invalidate();
    }
    if (!is_label || run_.last == nullptr || run_.last->is<ReturnStatement>()) return;
    if (std::ranges::count(successors_of(*run_.last), &statement) == 0) leaps_.emplace(run_.last, &statement);
}

void Explorer::look() {
    note_warnings();
    shows_.clear();
    note_unsaved();
    std::optional<Diagnostic> overflow = find_overflow(engine());
    fitted_ = !overflow;
    if (overflow && !skipper_->has_skipped()) note(std::move(*overflow));
    if (unpictured_.empty()) return;
    if (result_.thumbnails.size() < kMostThumbnails) {
        const std::string thumbnail = make_thumbnail(engine());
        for (const Statement* statement : unpictured_) {
            if (statement->label == run_.last->label || is_scene(*statement)) result_.thumbnails[statement] = thumbnail;
        }
    }
    unpictured_.clear();
}

/// A trial save costs as much as the game's state is large, so it is made only after code that has not run before, and
/// no oftener than the waits pay for. What cannot be saved mostly stays where it is, and the next trial finds it.
void Explorer::note_unsaved() {
    constexpr std::int64_t kBytesForEachWait = 20'000;
    trial_credit_ += kBytesForEachWait;
    if (unchecked_ == nullptr || trial_credit_ < 0 || is_replaying() || !engine().story.is_recording()) return;
    const Statement& cause = *std::exchange(unchecked_, nullptr);
    const std::vector<Object> trial = engine().explorer.auto_play.try_saving();
    trial_credit_ -= static_cast<std::int64_t>(trial.at(0).as_number());
    for (const Object& loss : trial.at(1).items()) {
        const std::vector<Object> parts = loss.items();
        const Statement* definition = find_definition(engine().story.program(), parts.at(0).text());
        note({(definition != nullptr ? definition : &cause)->place.location(), "unsaved", parts.at(1).text(),
              Severity::error});
    }
    // Hashing costs much less than saving, but what init code defines may be much more.
    const Fingerprints now = fingerprints().of_each(engine().explorer.fingerprints.unsaved_values());
    trial_credit_ -= kBytesForEachWait;
    note_differences(defined_values_, now,
                     "is changed by the story, but no save holds it, since only init code has set it");
}

void Explorer::note_warnings() {
    // The log says each only once, so not even a replay may miss one.
    const Arrival& arrival = is_replaying() ? replay_.run.arrival : run_.arrival;
    for (const Diagnostic& warning : warnings_.take()) {
        if (warning.code == codes::kInfiniteLoop) continue;  // It ends, or is an error.
        if (table_.add(finding_from_warning(engine(), warning, run_.last, shows_), arrival,
                       is_replaying() ? replay_.run.caveats : run_.caveats))
            planner_->note_news();
    }
}

void Explorer::note(Diagnostic finding) {
    if (is_replaying()) {
        replay_.found = replay_.found || (replay_.turns.empty() && ResultTable::key_of(finding) == replay_.sought);
        return;
    }
    // The statement that failed before, or one that was leapt over, may well have been the one to set the variable.
    if (run_.caveats.rank() > 0 && finding.code == codes::kException && finding.subject == "NameError")
        finding.severity = Severity::note;
    if (table_.add(std::move(finding), run_.arrival, run_.caveats)) planner_->note_news();
}

bool Explorer::goes_past(const Statement& statement, const ScriptError& error) {
    painter_->forget_clips();
    note_warnings();
    Diagnostic finding = as_finding(error.diagnostic(), codes::kException);
    if (finding.where().file.empty()) finding.range = statement.place.range();
    const bool is_endless = error.diagnostic().code == codes::kInfiniteLoop;
    note(std::move(finding));
    check_time();
    if (replay_.found || is_endless || !can_go_past(statement) || ++run_.errors_in_circles > kMostErrorsInCircles)
        halt();
    run_.caveats.past_error = true;
    skipper_->invalidate();
    tidy_after_error();
    return true;
}

/// An ending is named after its label. A short tail that several share, such as the credits, takes the name of the
/// label before it, and so tells them apart.
void Explorer::note_ending(std::string how) {
    constexpr int kShareOfATail = 4;
    const Object& globals = engine().python.globals();
    const bool in_menu = globals.find("main_menu").truthy() || globals.find("_menu").truthy();
    if (is_replaying() || run_.last == nullptr || in_menu || trial_) return;
    std::span<const Statement* const> chapters = run_.chapters;
    const auto lines = [&](const Statement* label) { return map_->lines_under(label); };
    const auto longest = std::ranges::max_element(chapters, {}, lines);
    while (!chapters.empty() && lines(chapters.back()) * kShareOfATail < lines(*longest))
        chapters = chapters.first(chapters.size() - 1);
    has_been_stuck_ = has_been_stuck_ || how == "stuck";
    const bool can_play_again = how != "stuck" && !run_.caveats.forced;
    Ending ending{run_.last, label_of(chapters.empty() ? *run_.last : *chapters.back()), std::move(how)};
    if (table_.add(std::move(ending), run_.arrival, run_.caveats)) planner_->note_news();
    if (can_play_again) planner_->note_game_over(enter_launch());
}

}  // namespace emaki::explore
