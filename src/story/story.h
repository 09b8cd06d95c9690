#pragma once

#include <deque>

#include "story/chronicle.h"
#include "story/translator.h"

namespace emaki {

using MistakeSink = std::function<void(const ScriptError&)>;

/// Runs statements. A mistake comes out as a ScriptError that says where it is.
class Story {
public:
    Story(const StoryServices& services, std::shared_ptr<const Program> program);

    [[nodiscard]] const Program& program() const { return *programs_.back(); }
    [[nodiscard]] const std::shared_ptr<const Program>& shared_program() const { return programs_.back(); }
    /// Goes on with edited scripts. Init code does not run again.
    void replace_program(std::shared_ptr<const Program> program);

    /// Runs the `define` statements of `config.NAME`, ahead of init. Any that fails is left for init to report.
    void define_early(std::string_view name);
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
    /// Restores a snapshot, runs `restored`, calls `label` unless that is empty, and plays on.
    /// Throws GameError, and changes nothing, if the snapshot's label is gone.
    void resume(const Snapshot& snapshot, const std::function<void()>& restored, std::string_view label);
    /// Whether the innermost run is one that `begin` or `resume` started.
    [[nodiscard]] bool is_recording() const { return !runs_.empty() && runs_.back().recorded && !initialising_; }
    Chronicle& chronicle() { return chronicle_; }
    /// Gives a value to each variable of a `default` statement that the game's state lacks.
    void run_defaults();

    /// Null between runs.
    [[nodiscard]] const Statement* current() const { return runs_.empty() ? nullptr : runs_.back().position; }
    /// Throws GameError between runs.
    CallStack& calls();
    /// The innermost label that has been passed.
    [[nodiscard]] std::string_view current_label() const;

    Translator translator;
    /// If set, it is given each mistake of `python early`, init code and `default`, and the rest still runs.
    MistakeSink on_init_mistake;
    /// Gives it to `on_init_mistake`, or throws it.
    void fail_init(const ScriptError& error) const;

private:
    friend class Executor;

    struct Run {
        const Statement* position = nullptr;
        CallStack calls;
        CallArguments arguments;  ///< On their way to the next label.
        bool recorded = false;
    };

    void play(Run run);
    void play_past_mistakes(const StoryBlock& block);
    const Statement* follow(const PythonError& error, const Statement& from);
    /// Throws GameError with the nearest name.
    [[nodiscard]] const Statement* require_label(std::string_view name) const;
    void take_checkpoint();

    StoryServices services_;
    /// Compiled code, screens and snapshots point into the older ones.
    std::vector<std::shared_ptr<const Program>> programs_;
    std::deque<Run> runs_;
    Chronicle chronicle_;
    bool initialising_ = false;
    const Statement* left_at_ = nullptr;            // Where the last run was when an exception ended it.
    mutable const Statement* jumped_to_ = nullptr;  // Tells `config.label_callbacks` a jump from a fall.
};

}  // namespace emaki
