#include "story/story.h"

#include <fmt/core.h>

#include "base/scoped_value.h"
#include "embed/error_report.h"
#include "embed/placed.h"
#include "script/anchor.h"
#include "story/executor.h"

namespace emaki {

Story::Story(const StoryServices& services, std::shared_ptr<const Program> program)
    : services_(services), programs_{std::move(program)} {}

CallStack& Story::calls() {
    if (runs_.empty()) throw GameError("no story is running");
    return runs_.back().calls;
}

std::string_view Story::current_label() const {
    const Statement* label = current() != nullptr ? current()->label : nullptr;
    return label != nullptr ? label->as<LabelStatement>()->name : std::string_view();
}

const Statement* Story::require_label(std::string_view name) const {
    return jumped_to_ = resolve_label(services_.python, program(), name);
}

void Story::run_init() {
    Interpreter& python = services_.python;
    {
        const ScopedValue initialising(initialising_, true);
        services_.staging.define_file_images();
        // A copy, since init code may add a script.
        for (const Program::InitItem& item : std::vector(program().init_items())) {
            const StoryBlock& block = item.statement->as<InitStatement>()->block;
            if (!block.empty()) play({&block.front()});
        }
    }
    recorder_.emplace(python.hook("spared_types")({}));
    recorder_->set_baseline(python.hook("all_store_variables")({}).items());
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
                throw ScriptError(describe_error(services_.python, error, statement.place));
            }
        }
    }
    services_.python.hook("after_defaults")({});
}

void Story::reset_game() {
    if (!recorder_) throw GameError("a game cannot start during init");
    recorder_->reset();
    services_.python.hook("reset_game")({});
    SceneLists empty = services_.director.scene();
    for (const Layer& layer : services_.director.scene().layers()) empty.clear(layer.name);
    services_.director.reset_scene(std::move(empty));
    checkpoint_.reset();
    run_defaults();
}

void Story::run(std::string_view label, CallArguments arguments) {
    play({require_label(label), {}, std::move(arguments)});
}

void Story::play(Run first) {
    struct Leave {
        std::deque<Run>& runs;
        ~Leave() { runs.pop_back(); }
    };
    Run& run = runs_.emplace_back(std::move(first));
    const Leave leave{runs_};
    Executor executor(*this);
    while (run.position != nullptr) {
        const Statement& statement = *run.position;
        run.position = placed(statement.place, [&] {
            try {
                return executor.execute(statement);
            } catch (const PythonError& error) {
                return follow(error, statement);
            }
        });
        // The end of a file returns.
        while (run.position == nullptr && run.calls.depth() > 0)
            run.position = run.calls.pop(services_.python.globals());
    }
}

const Statement* Story::follow(const PythonError& error, const Statement& from) {
    Interpreter& python = services_.python;
    const Object& signal = error.exception();
    const bool calls_label = error.is(python.hook("CallException").get());
    if (calls_label || error.is(python.hook("JumpException").get())) {
        const Statement* label = Executor(*this).find_target(signal.attr("label").text(), current_label());
        if (!calls_label) return label;
        calls().push(&from, signal.attr("from_current").truthy());
        runs_.back().arguments = {signal.attr("positional"), signal.attr("keywords")};
        return label;
    }
    if (error.is(python.hook("ReturnException").get())) {
        python.globals().set("_return", signal.attr("value"));
        return calls().pop(python.globals());
    }
    if (error.is(PyExc_Exception)) throw ScriptError(describe_error(python, error, from.place));
    throw;  // Quitting, restarting and restoring unwind every story.
}

void Story::take_checkpoint() {
    if (runs_.size() != 1 || !recorder_ || initialising_ || translator.holds_checkpoints) return;
    auto snapshot = std::make_shared<Snapshot>(Snapshot{programs_.back(), runs_.back().position, runs_.back().calls});
    snapshot->scene = services_.director.scene();
    snapshot->scene.remove_unsaved();
    snapshot->scene.remove_transient();
    snapshot->audio = services_.audio.state();
    std::vector<Object> roots;
    for (const CallStack::Frame& frame : snapshot->calls.frames()) {
        for (const auto& entry : frame.shadowed) {
            if (entry.second) roots.push_back(entry.second);
        }
    }
    for (const Layer& layer : snapshot->scene.layers()) {
        for (const ShownPtr& thing : layer.things) {
            if (thing->screen) roots.push_back(thing->screen->scope);
        }
    }
    snapshot->store = recorder_->take(roots);
    checkpoint_ = std::move(snapshot);
}

const Statement* Story::relocate(const Snapshot& snapshot, const Statement* statement) const {
    if (statement == nullptr || snapshot.program == programs_.back()) return statement;
    const StatementAnchor anchor = anchor_of(*snapshot.program, *statement);
    const Statement* found = locate(program(), anchor).statement;
    if (found == nullptr)
        throw GameError(fmt::format("the game cannot go on from here: the label '{}' is gone", anchor.label));
    return found;
}

void Story::resume(const Snapshot& snapshot) {
    Run run{relocate(snapshot, snapshot.position), snapshot.calls};
    for (CallStack::Frame& frame : run.calls.frames()) frame.caller = relocate(snapshot, frame.caller);
    if (recorder_) recorder_->restore(snapshot.store);
    run_defaults();
    services_.director.reset_scene(snapshot.scene);
    services_.audio.restore(*snapshot.audio);
    play(std::move(run));
}

}  // namespace emaki
