#pragma once

#include "analysis/hooks.h"
#include "report/findings.h"
#include "script/translation_index.h"

// A game's dialogue, with the recording of each line.
namespace emaki {

struct SpokenLine {
    std::string id;
    std::string speaker;  ///< For `extend`, the one who spoke last.
    std::string text;
    Place place;
    std::string label;
    std::string voice;         ///< The file that it plays, or would play if that existed. Empty if it has none.
    bool is_recorded = false;  ///< Also if the voice before it goes on, or its file is only known in play.
    bool has_cue = false;      ///< A statement names its voice.
};

/// In the order written, and in the game's own language if `language` is empty. In another, a line that has no
/// translation is as the original, and one that would play the original's recording is not recorded.
std::vector<SpokenLine> spoken_lines(const Program& program, const TranslationIndex& index, const std::string& language,
                                     const RecordingHooks& hooks);

/// Adds a note for each line of a voiced game that has no voice, and for each recording that nothing plays.
void check_recordings(const Program& program, const RecordingHooks& hooks, std::vector<Diagnostic>& findings);

}  // namespace emaki
