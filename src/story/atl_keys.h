#pragma once

#include "story/story.h"

// Saves name a block of ATL by its statement, so that they find it as it is in a later release of the game.
namespace emaki {

/// The statement's own block; null if it has none.
const AtlBlock* atl_of(const Statement& statement);

/// The name of a `transform`, or the anchor of another statement. Empty for ATL that no statement owns.
Object atl_key(const Program& program, const AtlBlock& block);
/// A new `ATLTransform`. Empty if the statement is gone.
Object find_atl(Story& story, const Object& key);

}  // namespace emaki
