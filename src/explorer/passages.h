#pragma once

#include "explorer/exploration.h"

namespace emaki::explore {

/// Statements that are drawn as one box.
struct Passage {
    enum class Kind : std::uint8_t { label, scene, choice, condition, sequel };

    Kind kind = Kind::label;
    std::string title;
    const Statement* first = nullptr;
    int statements = 0;
    int reached = 0;
    const std::string* thumbnail = nullptr;
    std::vector<const Ending*> endings;
    int errors = 0;
};

/// The story as a graph that is small enough to read.
struct PassageGraph {
    struct Link {
        int from = 0;
        int to = 0;
        bool played = false;  ///< Both of its ends were reached.
    };

    std::vector<Passage> passages;
    std::vector<Link> links;
    bool shows_choices = true;  ///< If not, a passage is a label, or a run of them.
};

/// It points into `exploration`, which must have a map.
PassageGraph passages_of(const Exploration& exploration);

/// Where Graphviz puts things, in pixels from the top left.
struct GraphLayout {
    Vec2 size;
    std::vector<Vec2> centres;
    std::vector<std::vector<Vec2>> curves;  ///< By link: a point, then three for each cubic piece.
};

/// Graphviz is told only the boxes' `sizes`, and none of the game's text. Throws std::runtime_error if `dot` fails.
GraphLayout lay_out_graph(const PassageGraph& graph, std::span<const Vec2> sizes);

}  // namespace emaki::explore
