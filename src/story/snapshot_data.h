#pragma once

#include "script/anchor.h"
#include "story/services.h"
#include "story/snapshot.h"

// Snapshots as plain Python data, for saves. docs/save_format.md describes it.
namespace emaki {

Object anchor_data(const Program& program, const Statement& statement);
StatementAnchor read_anchor(const Object& data);
/// Where a saved anchor is now, with the help of `config.label_overrides`.
AnchorMatch find_saved(const FlowHooks& hooks, const Program& program, const StatementAnchor& anchor,
                       AnchorHints hints = {});

/// All but the variables.
Object snapshot_data(const StoryServices& services, const Snapshot& snapshot);
/// Its `store` is empty. Leaves out screens and layers that are gone. Throws GameError if a label is.
Snapshot read_snapshot(const StoryServices& services, std::shared_ptr<const Program> program, const Object& data);

/// The same place in other scripts. Throws GameError if a label is gone.
Snapshot relocate(const StoryServices& services, Snapshot snapshot, std::shared_ptr<const Program> program);

}  // namespace emaki
