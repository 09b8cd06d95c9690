#pragma once

#include "explorer/offers.h"
#include "report/findings.h"

namespace emaki::explore {

/// One move of a route.
struct Step {
    Move move;
    SourceLocation where;
    /// For a move made where the story could flow on: how often, since the step before, it had flowed on from there.
    std::optional<int> passes;
    std::optional<std::uint32_t> dice;  ///< Seeds the random numbers from here on.
};

/// The moves from the start of the program. Clicks through dialogue are left out.
using Route = std::vector<Step>;

/// Why a player might never come to what a route leads to.
struct Caveats {
    bool past_error = false;  ///< It leads through an error.
    bool forced = false;      ///< It has a forced move.

    /// The lower, the more it can be trusted.
    [[nodiscard]] int rank() const { return (forced ? 2 : 0) + (past_error ? 1 : 0); }
};

/// `"Go left" > type "Alex"`, with the middle of a very long one left out.
std::string describe_route(const Route& route);

void to_json(Json& json, const Step& step);
void from_json(const Json& json, Step& step);

/// A route, and what it leads to.
struct RouteFile {
    Route route;
    SourceLocation goal;  ///< Its file is empty if the file names none.
    bool goal_raises = false;
    bool past_error = false;
};

/// Reads a list of steps, an object that has one as its `route`, or a whole report, for its first error.
/// Throws GameError.
RouteFile read_route(const std::filesystem::path& path);

}  // namespace emaki::explore
