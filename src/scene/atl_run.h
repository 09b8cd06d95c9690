#pragma once

#include <optional>

#include "scene/atl.h"

namespace emaki {

class Stage;
class TransformNode;

/// Where an ATL program stands. A copy goes on from the same point.
class AtlRun {
public:
    explicit AtlRun(std::shared_ptr<const AtlProgram> program) : program_(std::move(program)) {}

    [[nodiscard]] const AtlProgram& program() const { return *program_; }
    /// The event is handled by the next `advance`.
    void raise(std::string_view event);
    /// Whether the handler of the last event raised has yet to end.
    [[nodiscard]] bool responding() const { return responding_; }
    /// Brings `node` to where it is `time` seconds in. Returns the time of its next change.
    double advance(Stage& stage, TransformNode& node, double time);

private:
    friend class AtlRunner;

    /// One running block.
    struct Cursor {
        double start = 0;       ///< Of this time through the block.
        double step_start = 0;  ///< Of the current step.
        std::size_t step = 0;
        int rounds = 0;
        bool entered = false;
        std::optional<double> end;
        Settings from;
        std::size_t branch = 0;
        std::string event;
        std::vector<Cursor> nested;
    };

    std::shared_ptr<const AtlProgram> program_;
    Cursor cursor_;
    std::vector<std::string> pending_;
    std::string answering_;
    bool responding_ = false;
};

}  // namespace emaki
