#pragma once

#include "embed/object.h"
#include "script/story_tree.h"

namespace emaki {

/// The story's calls, with the variables that each must give back. A plain value.
class CallStack {
public:
    struct Frame {
        const Statement* caller = nullptr;
        bool returns_to_caller = false;  ///< To run it again, instead of going on after it.
        /// Each variable's name and its value from before the call; empty if it had none.
        std::vector<std::pair<Object, Object>> shadowed;
    };

    /// Throws GameError when it is too deep.
    void push(const Statement* caller, bool returns_to_caller);
    /// Gives the variables back, and returns the statement to go on with. Null if there was no call.
    const Statement* pop(const Object& globals);
    /// Makes a variable local to the innermost call. One of a named store has dots: "shop.sold".
    void shadow(const Object& globals, const Object& name);

    [[nodiscard]] std::size_t depth() const { return frames_.size() - 1; }
    /// The first is not a call: it holds the variables made local outside any.
    std::vector<Frame>& frames() { return frames_; }
    [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }

private:
    std::vector<Frame> frames_{1};
};

}  // namespace emaki
