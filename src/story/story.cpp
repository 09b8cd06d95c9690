#include "story/story.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/scoped_value.h"
#include "embed/diagnostics.h"
#include "embed/error_report.h"
#include "embed/placed.h"
#include "story/executor.h"
#include "story/snapshot_data.h"

namespace emaki {

Story::Story(const StoryServices& services, std::shared_ptr<const Program> program)
    : retired(services.hooks.flow), services_(services), snapshot_recorder_(services) {
    replace_program(std::move(program));
}

void Story::replace_program(std::shared_ptr<const Program> program) {
    snapshot_recorder_.follow(programs_.emplace_back(std::move(program)));
}

CallStack& Story::calls() {
    if (runs_.empty()) throw GameError("no story is running");
    return runs_.back().calls;
}

std::string_view Story::current_label() const {
    const Statement* label = current() != nullptr ? current()->label : nullptr;
    return label != nullptr ? label->as<LabelStatement>()->name : std::string_view();
}

const Statement* Story::require_label(std::string_view name) const {
    return jumped_to_ = resolve_label(services_.hooks.flow, program(), name);
}

void Story::define_early() {
    for (const Program::InitItem& item : program().init_items()) {
        for (const Statement& statement : item.statement->as<InitStatement>()->block) {
            const auto* python = statement.as<PythonStatement>();
            if (python != nullptr && (python->code.text.find("config.save_directory") != std::string::npos ||
                                      python->code.text.find("config.name") != std::string::npos))
                services_.hooks.definitions.foresee_game_name(python->code.text);
            const auto* definition = statement.as<DefineStatement>();
            if (definition == nullptr || definition->store != "config") continue;
            if (definition->name != "name" && definition->name != "save_directory") continue;
            try {
                Executor(*this).execute(statement);
            } catch (const PythonError&) {
                services_.hooks.definitions.foresee_game_name("config." + definition->name + " = ...");
            }
        }
    }
}

void Story::run_init() {
    const ScopedValue initialising(initialising_, true);
    services_.staging.define_file_images();
    // A copy, since init code may add a script.
    for (const Program::InitItem& item : std::vector(program().init_items())) {
        const StoryBlock& block = item.statement->as<InitStatement>()->block;
        if (!block.empty() && !on_init_mistake) play({&block.front()});
        if (!block.empty() && on_init_mistake) play_past_mistakes(block);
    }
    // A save may hold the variables of a store that the story has yet to reach in this run. A folded line
    // is a `$`, which names none.
    for (const Statement* statement : program().statements()) {
        if (statement->is<PythonStatement>() && !statement->is_folded())
            services_.python.store(statement->as<PythonStatement>()->store);
    }
    snapshot_recorder_.end_init();
}

void Story::fail_init(const ScriptError& error) const {
    if (!on_init_mistake) throw ScriptError(error);
    on_init_mistake(error);
}

void Story::play_past_mistakes(const StoryBlock& block) {
    for (auto at = block.begin(); at < block.end();) {
        try {
            return play({&*at});
        } catch (const ScriptError& error) {
            on_init_mistake(error);
            at = std::ranges::upper_bound(at + 1, block.end(), left_at_->index, {}, &Statement::index);
        }
    }
}

void Story::run_defaults() {
    const ScopedValue initialising(initialising_, true);
    for (const Program::InitItem& item : program().init_items()) {
        const auto* init = item.statement->as<InitStatement>();
        for (std::size_t index = 0; init != nullptr && index < init->block.size(); ++index) {
            const Statement& statement = init->block[index];
            const auto* definition = statement.as<DefineStatement>();
            if (definition == nullptr || !definition->is_default) continue;
            try {
                Executor(*this).set_default(*definition);
            } catch (const PythonError& error) {
                fail_init(ScriptError(diagnose_error(services_.python, error, statement.place)));
            } catch (const ScriptError& error) {
                fail_init(error);
            }
        }
    }
    services_.hooks.definitions.after_defaults();
}

void Story::reset_game() {
    if (initialising_) throw GameError("a game cannot start during init");
    services_.hooks.flow.reset_game();
    services_.interaction_loop.reset_scene(services_.interaction_loop.scene().emptied());
    snapshot_recorder_.set_latest(nullptr);
    run_defaults();
}

void Story::run(std::string_view label, CallArguments arguments) {
    play({require_label(label), {}, std::move(arguments)});
}

void Story::begin(std::string_view label) {
    snapshot_recorder_.force_next_snapshot();
    play({.position = require_label(label), .recorded = true});
}

inline const Statement* Story::step(Executor& executor, const Statement& statement) {
    try {
        return placed(statement.place, [&] {
            try {
                if (snapshot_recorder_.reach(statement)) take_checkpoint();
                return executor.execute(statement);
            } catch (const PythonError& error) {
                return follow(error, statement);
            }
        });
    } catch (const ScriptError& error) {
        // The author can mend only the game's own line.
        const Diagnostic& inner = error.diagnostic();
        if (!inner.where().file.starts_with("emaki/") || statement.place.file->name().starts_with("emaki/")) throw;
        Diagnostic report = statement.place.diagnostic(inner.message, inner.code);
        report.subject = inner.subject;
        report.add_detail("  raised in " + inner.where().text());
        if (!inner.detail.empty()) report.add_detail(inner.detail);
        throw ScriptError(report);
    }
}

const Statement* Story::step_observed(Executor& executor, const Statement& statement) {
    const bool left_out = observer->leaves_out(statement);
    observer->reach(statement);
    if (left_out) return statement.next;
    try {
        return step(executor, statement);
    } catch (const ScriptError& error) {
        if (observer == nullptr || !observer->goes_past(statement, error)) throw;
        return statement.next;
    }
}

void Story::play(Run first) {
    struct Leave {
        Story& story;
        ~Leave() {
            story.left_at_ = story.runs_.back().position;
            story.runs_.pop_back();
        }
    };
    Run& run = runs_.emplace_back(std::move(first));
    const Leave leave{*this};
    run.context = &services_.interaction_loop.scene();
    std::optional<Executor> executor(*this);
    while (run.position != nullptr) {
        if (run.arrived && run.calls.depth() <= run.arrival_depth) std::exchange(run.arrived, nullptr)();
        const Statement& statement = *run.position;
        const Statement* next = statement.next;
        try {
            next = observer == nullptr ? step(*executor, statement) : step_observed(*executor, statement);
        } catch (const ScriptError& error) {
            // The author, or the game's own handler, may choose to go on past it or elsewhere.
            if (initialising_) throw;
            try {
                if (!services_.hooks.flow.story_failed(error.diagnostic())) throw;
            } catch (const PythonError& signal) {
                next = follow(signal, statement);
            }
        }
        if (run.edit) {
            next = go_on_after_edit(run, next);
            executor.emplace(*this);
        }
        run.position = next;
        // The end of a file returns.
        while (run.position == nullptr && run.calls.depth() > 0)
            run.position = run.calls.pop(services_.python.globals());
    }
}

const Statement* Story::follow(const PythonError& error, const Statement& from) {
    Interpreter& python = services_.python;
    const FlowHooks& hooks = services_.hooks.flow;
    const Object& signal = error.exception();
    const bool calls_label = error.is(*hooks.CallException);
    if (calls_label || error.is(*hooks.JumpException)) {
        const Statement* label = Executor(*this).find_target(signal.attr("label").text(), current_label());
        if (!calls_label) return label;
        calls().push(&from, signal.attr("from_current").truthy());
        runs_.back().arguments = {signal.attr("positional"), signal.attr("keywords")};
        return label;
    }
    if (error.is(*hooks.ReturnException)) {
        python.globals().set("_return", signal.attr("value"));
        return calls().pop(python.globals());
    }
    if (error.is(*hooks.StatementEdited)) return runs_.back().position;
    if (error.is_failure()) throw ScriptError(diagnose_error(python, error, from.place));
    throw;  // Quitting, restarting and restoring unwind every story.
}

void Story::take_checkpoint() {
    if (!is_recording() || translator.holds_checkpoints) return;
    if (observer == nullptr || observer->wants_snapshot(*current()))
        snapshot_recorder_.record(runs_.back().position, runs_.back().calls);
}

void Story::restore(const Snapshot& snapshot) {
    snapshot_recorder_.recorder().restore(snapshot.store);
    services_.interaction_loop.reset_scene(snapshot.scene);
    services_.audio.restore(*snapshot.audio);
    services_.hooks.snapshots.after_restore();
}

void Story::resume(const Snapshot& snapshot, const Resumption& resumption) {
    const std::string& label = resumption.label;
    const SnapshotPtr placed = snapshot_recorder_.keep(relocate(services_, snapshot, programs_.back()));
    Run run{.position = placed->position,
            .calls = placed->calls,
            .recorded = true,
            .arrived = resumption.arrived,
            .arrival_depth = placed->calls.depth()};
    if (!label.empty()) {
        run.calls.push(std::exchange(run.position, require_label(label)), true);
    }
    restore(*placed);
    snapshot_recorder_.set_latest(placed);
    snapshot_recorder_.force_next_snapshot();
    run_defaults();
    if (resumption.restored) resumption.restored();
    if (!label.empty()) run.calls.shadow(services_.python.globals(), Object::name("_return"));
    play(std::move(run));
}

}  // namespace emaki
