#pragma once

#include <deque>

#include "story/observer.h"
#include "story/retired_scripts.h"
#include "story/snapshot_recorder.h"
#include "story/translator.h"

namespace emaki {

using MistakeSink = std::function<void(const ScriptError&)>;
class Executor;

/// Runs statements. A mistake comes out as a ScriptError that says where it is.
class Story {
public:
    Story(const StoryServices& services, std::shared_ptr<const Program> program);

    [[nodiscard]] const Program& program() const { return *programs_.back(); }
    [[nodiscard]] const std::shared_ptr<const Program>& shared_program() const { return programs_.back(); }
    /// For the scripts as they are parsed once `python early` has run.
    void replace_program(std::shared_ptr<const Program> program);

    /// Runs the `define` statements that name the save folder, ahead of init, and shows Python the blocks that may name
    /// it. Any that fails is left for init to report.
    void define_early();
    /// Runs all init code.
    void run_init();
    /// Puts variables and the scene as they are when a game starts.
    void reset_game();

    /// Runs from a label, with a call stack of its own, until that returns.
    void run(std::string_view label, CallArguments arguments = {});
    /// The same for a game that can be saved and rolled back.
    void begin(std::string_view label);
    /// Puts the variables, the scene and the sound as they were in a snapshot.
    void restore(const Snapshot& snapshot);
    struct Resumption {
        std::function<void()> restored;  ///< Runs before any statement.
        std::string label;               ///< Is called first, unless it is empty.
        std::function<void()> arrived;   ///< Runs when that has returned, before the snapshot's own statement.
    };
    /// Restores a snapshot and plays on. Throws GameError, and changes nothing, if its passage is gone.
    void resume(const Snapshot& snapshot, const Resumption& resumption);
    /// Whether the innermost run is one that `begin` or `resume` started.
    [[nodiscard]] bool is_recording() const { return !runs_.empty() && runs_.back().recorded && !initialising_; }
    SnapshotRecorder& snapshot_recorder() { return snapshot_recorder_; }
    /// Gives a value to each variable of a `default` statement that the game's state lacks.
    void run_defaults();

    StoryObserver* observer = nullptr;

    /// Null between runs.
    [[nodiscard]] const Statement* current() const { return runs_.empty() ? nullptr : runs_.back().position; }
    /// Throws GameError between runs.
    CallStack& calls();
    /// The innermost label that has been passed.
    [[nodiscard]] std::string_view current_label() const;

    // Edits, in story_edits.cpp.
    [[nodiscard]] bool is_initialising() const { return initialising_; }
    /// Runs one statement of an init block again.
    void redefine(const Statement& statement);
    /// Throws ScriptError if a statement that is running, or is to be returned to, has no place in the program.
    void check_places() const;
    /// Moves the story and every snapshot out of the files that were `replaced`. With `lines_differ`, a line or a menu
    /// that is on screen is to start again though its own text is the same.
    void follow_edit(std::span<const SourceFile* const> replaced, bool lines_differ);
    /// Whether the innermost statement is waiting in `context`, and should be left so that it can start again.
    [[nodiscard]] bool must_start_again(const SceneLists& context) const;

    Translator translator;
    RetiredScripts retired;
    /// If set, it is given each mistake of `python early`, init code and `default`, and the rest still runs.
    MistakeSink on_init_mistake;
    /// Gives it to `on_init_mistake`, or throws it.
    void fail_init(const ScriptError& error) const;

private:
    friend class Executor;

    /// By name. A file with deferred translations is in parts.
    using Leases = StringMap<std::vector<std::shared_ptr<const void>>>;

    /// What has become of a statement while it was running.
    struct Edit {
        const Statement* old_position = nullptr;
        Leases leases;         ///< On the files as they were when it began.
        bool is_gone = false;  ///< The run's position is the nearest that is left.
        bool starts_again = false;
    };

    struct Run {
        const Statement* position = nullptr;
        CallStack calls;
        CallArguments arguments;  ///< On their way to the next label.
        bool recorded = false;
        const SceneLists* context = nullptr;
        std::optional<Edit> edit;
        std::function<void()> arrived;  ///< Runs once the calls are no deeper than `arrival_depth`.
        std::size_t arrival_depth = 0;
    };

    void play(Run run);
    void play_past_mistakes(const StoryBlock& block);
    /// Runs one statement, and returns the next.
    const Statement* step(Executor& executor, const Statement& statement);
    const Statement* step_observed(Executor& executor, const Statement& statement);
    const Statement* follow(const PythonError& error, const Statement& from);
    /// Throws GameError with the nearest name.
    [[nodiscard]] const Statement* require_label(std::string_view name) const;
    void take_checkpoint();
    /// `next` is what the edited statement has chosen to go on with.
    const Statement* go_on_after_edit(Run& run, const Statement* next);
    /// Returns false if one of them has no place any more.
    bool move_callers(CallStack& calls) const;

    StoryServices services_;
    /// What `python early` has compiled points into the first.
    std::vector<std::shared_ptr<const Program>> programs_;
    std::deque<Run> runs_;
    SnapshotRecorder snapshot_recorder_;
    bool initialising_ = false;
    const Statement* left_at_ = nullptr;            // Where the last run was when an exception ended it.
    mutable const Statement* jumped_to_ = nullptr;  // Tells `config.label_callbacks` a jump from a fall.
};

}  // namespace emaki
