#pragma once

#include "script/story_tree.h"

namespace emaki {

/// Follows a story for a tool that plays it.
class StoryObserver {
public:
    virtual ~StoryObserver() = default;

    /// Before each statement.
    virtual void reach(const Statement& statement) = 0;
    /// Whether the statement is left out, since it could change nothing and show nothing new.
    virtual bool leaves_out(const Statement& /*statement*/) { return false; }
    /// Whether a snapshot that is due before the statement is to be taken.
    virtual bool wants_snapshot(const Statement& statement) = 0;
    /// Whether the story goes on after a statement that has failed.
    virtual bool goes_past(const Statement& statement, const ScriptError& error) = 0;
};

}  // namespace emaki
