// How a running story keeps its place when its scripts are edited.
#include <fmt/core.h>

#include "base/scoped_value.h"
#include "embed/error_report.h"
#include "embed/placed.h"
#include "story/executor.h"

namespace emaki {
namespace {

bool is_line(const Statement& statement) { return statement.is<SayStatement>() || statement.is<MenuStatement>(); }

/// Whether the player may go on with `old`, which is on screen, as if it were `match`.
bool stands_for(const Statement& old, const AnchorMatch& match) {
    if (match.statement == &old) return true;
    // Those that have blocks would lead into the old ones.
    if (match.kind != AnchorMatch::Kind::same || old.is<MenuStatement>()) return false;
    const auto* custom = old.as<CustomStatement>();
    return old.source == match.statement->source && (custom == nullptr || custom->blocks.empty());
}

}  // namespace

void Story::redefine(const Statement& statement) {
    const ScopedValue initialising(initialising_, true);
    placed(statement.place, [&] {
        try {
            Executor(*this).execute(statement);
        } catch (const PythonError& error) {
            throw ScriptError(diagnose_error(services_.python, error, statement.place));
        }
    });
}

void Story::check_places() const {
    const auto check = [&](const Statement* statement) {
        if (statement == nullptr || retired.find_again(program(), *statement).statement != nullptr) return;
        const Statement& label = statement->label != nullptr ? *statement->label : *statement;
        throw label.place.error(
            "the story is under this line, which is gone. Shift+R starts the game again without it");
    };
    for (const Run& run : runs_) {
        check(run.position);
        for (const CallStack::Frame& frame : run.calls.frames()) check(frame.caller);
    }
}

bool Story::move_callers(CallStack& calls) const {
    for (CallStack::Frame& frame : calls.frames()) {
        if (frame.caller == nullptr) continue;
        const AnchorMatch match = retired.find_again(program(), *frame.caller);
        if (match.statement == nullptr) return false;
        frame.caller = match.statement;
        // With the call gone, the nearest statement has yet to run.
        if (match.kind == AnchorMatch::Kind::nearest) frame.returns_to_caller = true;
    }
    return true;
}

void Story::follow_edit(std::span<const SourceFile* const> replaced, bool lines_differ) {
    for (Run& run : runs_) {
        if (run.position == nullptr) continue;
        Edit& edit = run.edit ? *run.edit : run.edit.emplace(Edit{run.position});
        Leases leases;
        for (const SourceFile* file : replaced) leases[file->name()].push_back(services_.python.lease(file));
        edit.leases.merge(leases);
        const AnchorMatch match = retired.find_again(program(), *run.position);
        if (match.statement == nullptr) continue;
        edit.is_gone |= match.kind == AnchorMatch::Kind::nearest;
        edit.starts_again |= !stands_for(*run.position, match) ||
                             (lines_differ && (is_line(*run.position) || run.position->is<TranslateStatement>()));
        run.position = match.statement;
        move_callers(run.calls);
    }
    for (const auto& snapshot : snapshot_recorder_.snapshots()) {
        if (snapshot->position == nullptr) continue;
        snapshot->position = retired.find_again(program(), *snapshot->position).statement;
        if (snapshot->position != nullptr && move_callers(snapshot->calls)) continue;
        snapshot->position = nullptr;
        snapshot->calls = {};
        if (snapshot == snapshot_recorder_.latest()) snapshot_recorder_.set_latest(nullptr);
    }
}

bool Story::must_start_again(const SceneLists& context) const {
    if (runs_.empty() || runs_.back().context != &context) return false;
    const std::optional<Edit>& edit = runs_.back().edit;
    return edit && edit->starts_again;
}

const Statement* Story::go_on_after_edit(Run& run, const Statement* next) {
    const Edit edit = std::exchange(run.edit, std::nullopt).value_or(Edit());
    move_callers(run.calls);
    if (next == edit.old_position->next && !program().holds(*edit.old_position))
        return edit.is_gone ? run.position : run.position->next;
    if (next == nullptr) return nullptr;
    const Statement* found = retired.find_again(program(), *next).statement;
    return found != nullptr ? found : run.position;
}

}  // namespace emaki
