#pragma once

#include "explorer/hooks.h"
#include "explorer/story_map.h"

namespace emaki::explore {

/// Most of a game is plain dialogue, on a screen that has just been built for the same speaker with the same variables.
/// Such a line needs only its text laid out, and not even that if it has been before.
class DialogueSkipper {
public:
    DialogueSkipper(const ExplorerServices& engine, const StoryMap& map) : engine_(engine), map_(map) {}

    /// A line is on screen. It is `humdrum` if there is nothing new to do but click on, and `fitted` if it is in its
    /// box.
    void note_line(const Statement& statement, bool humdrum, bool fitted);
    /// The game may have changed, so the next line is shown in full.
    void invalidate();
    /// Call it before each statement. Returns whether that can be left out, which a line that `is_needed` cannot.
    bool skips(const Statement& statement, bool is_needed);
    /// Whether the last line was left out, so that one that extends it is not as a player would see it.
    [[nodiscard]] bool has_skipped() const { return skipped_; }

private:
    /// A speaker's text, as the screen last had it.
    struct Sample {
        NodePtr node;
        std::string prefix;
        std::string suffix;
        Vec2 room;
    };

    [[nodiscard]] bool can_leave_out(const Statement& statement, const SayStatement& line) const;
    bool fits(const SayStatement& line);
    void allow_transitions(bool allowed);

    const ExplorerServices& engine_;
    const StoryMap& map_;
    StringMap<Sample> samples_;
    StringMap<Vec2> largest_shown_;
    bool quiet_ = false;
    bool skipped_ = false;
    bool transitions_ = true;
};

}  // namespace emaki::explore
