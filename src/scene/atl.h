#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "base/string_map.h"
#include "scene/settings.h"

// ATL with its expressions evaluated.
namespace emaki {

struct AtlStep;
using AtlSteps = std::vector<AtlStep>;

/// Setting properties is a move that takes no time, and a pause one that moves nothing.
struct AtlMove {
    Value warper;
    double seconds = 0;
    Settings targets;
    std::vector<Settings> knots;  ///< The nth holds the nth knot of each property that has so many.
    int turn = 0;                 ///< 1 clockwise, -1 counterclockwise.
    double circles = 0;
};

struct AtlSwap {
    Value child;
    Value transition;
};

/// A `block` is one branch of these.
struct AtlBranches {
    enum class Mode : std::uint8_t { kAll, kOneAtRandom, kOnEvent };

    Mode mode = Mode::kAll;
    std::vector<AtlSteps> branches;
    std::vector<double> weights;
    StringMap<std::size_t> handlers;
};

struct AtlLoop {
    int count = -1;  ///< Below 0, for ever.
};

struct AtlCue {
    double seconds = 0;
};

struct AtlSignal {
    std::string event;
};

struct AtlCall {
    Value function;
};

struct AtlStep {
    std::variant<AtlMove, AtlSwap, AtlBranches, AtlLoop, AtlCue, AtlSignal, AtlCall> action;
};

struct AtlProgram {
    AtlSteps steps;
    std::vector<Value> children;  ///< Every displayable that it may show.
    StringSet events;             ///< Those that it has handlers for.
    bool animation = false;       ///< Its clock is that of the image's tag.
};

}  // namespace emaki
