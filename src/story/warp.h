#pragma once

#include "story/story.h"

namespace emaki {

/// The statement that a label or a "FILE:LINE" names: the last of the story's at or before that line.
/// Throws GameError.
const Statement& find_warp_target(const Program& program, std::string_view place);

/// Sets the scene and the music as the shortest way from `start` to `target` would, with no regard to conditions and
/// without running its Python. Returns the game as it then stands at `target`, inside the calls that lead there.
SnapshotPtr warp_to(Story& story, const StoryServices& services, const Statement& target);

}  // namespace emaki
