#pragma once

#include <deque>

#include "story/snapshot.h"
#include "story/staging.h"
#include "story/translator.h"

namespace emaki {

/// What the story's statements act on. All of it must outlive the story.
struct StoryServices {
    Interpreter& python;
    Bridge& bridge;
    Stage& stage;
    ScreenLibrary& screens;
    Director& director;
    Staging& staging;
    AudioSystem& audio;
};

/// Runs statements. A mistake comes out as a ScriptError that says where it is.
class Story {
public:
    Story(const StoryServices& services, std::shared_ptr<const Program> program);

    [[nodiscard]] const Program& program() const { return *programs_.back(); }
    /// Goes on with edited scripts. Init code does not run again.
    void replace_program(std::shared_ptr<const Program> program) { programs_.push_back(std::move(program)); }

    /// Runs all init code, and notes the variables that they leave.
    void run_init();
    /// Puts variables and the scene as they are when a game starts.
    void reset_game();

    /// Runs from a label, with a call stack of its own, until that returns.
    void run(std::string_view label, CallArguments arguments = {});
    /// The same from a snapshot. Throws GameError, and changes nothing, if its label is gone.
    void resume(const Snapshot& snapshot);
    /// The state at the start of the last statement of the outermost story that waits for the player.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& checkpoint() const { return checkpoint_; }

    /// Null between runs.
    [[nodiscard]] const Statement* current() const { return runs_.empty() ? nullptr : runs_.back().position; }
    /// Throws GameError between runs.
    CallStack& calls();
    /// The innermost label that has been passed.
    [[nodiscard]] std::string_view current_label() const;

    Translator translator;

private:
    friend class Executor;

    struct Run {
        const Statement* position = nullptr;
        CallStack calls;
        CallArguments arguments;  ///< On their way to the next label.
    };

    void play(Run run);
    const Statement* follow(const PythonError& error, const Statement& from);
    /// Throws GameError with the nearest name.
    [[nodiscard]] const Statement* require_label(std::string_view name) const;
    [[nodiscard]] const Statement* relocate(const Snapshot& snapshot, const Statement* statement) const;
    void run_defaults();
    void take_checkpoint();

    StoryServices services_;
    /// Compiled code, screens and snapshots point into the older ones.
    std::vector<std::shared_ptr<const Program>> programs_;
    std::deque<Run> runs_;
    std::optional<StoreRecorder> recorder_;
    std::shared_ptr<const Snapshot> checkpoint_;
    bool initialising_ = false;
    mutable const Statement* jumped_to_ = nullptr;  // Tells `config.label_callbacks` a jump from a fall.
};

}  // namespace emaki
