#pragma once

#include "explorer/route.h"
#include "explorer/story_map.h"

namespace emaki::explore {

struct Fault {
    Diagnostic finding;
    Route route;
    Caveats caveats;
};

struct Ending {
    const Statement* last = nullptr;
    std::string label;
    std::string how;  ///< "return", "restart", "quit" or "stuck".
    Route route;
    Caveats caveats;
};

/// What `emaki explore` has found. It points into the game's scripts.
struct Exploration {
    const StoryMap* map = nullptr;  ///< Null if the game failed before it could start.
    std::vector<Fault> faults;      ///< By place.
    std::vector<Ending> endings;
    std::string stopped = "failed";  ///< "exhausted", "settled" or "time".
    std::uint32_t seed = 0;
    double seconds = 0;
    std::size_t states = 0;
    std::size_t runs = 0;
    std::vector<std::string> languages;  ///< The others that were played.

    // Only for a report.
    /// JPEG files, by the label or the `scene` statement that they follow.
    std::unordered_map<const Statement*, std::string> thumbnails;
    /// The jumps that were made from Python or from a screen.
    std::vector<std::pair<const Statement*, const Statement*>> leaps;
};

/// A stretch of statements that were not reached, or only by force, in the order written.
struct Gap {
    const Statement* first = nullptr;
    int last_line = 0;
    int statements = 0;
    bool reachable = false;
};

std::vector<Gap> gaps_in(const StoryMap& map, bool forced = false);
/// The name of the label that a statement is under; empty if none.
std::string label_of(const Statement& statement);

Json json_of(const Fault& fault);
Json json_of(const Ending& ending);
Json json_of(const Exploration& exploration);
/// The findings, the endings and the summary.
std::string text_of(const Exploration& exploration);
std::string summary_of(const Exploration& exploration);

}  // namespace emaki::explore
