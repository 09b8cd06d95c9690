#pragma once

#include "audio/options.h"
#include "embed/store_recorder.h"
#include "interact/scene_lists.h"
#include "script/program.h"
#include "story/call_stack.h"

namespace emaki {

/// The state of a game at the start of a statement. It holds no pixels and no nodes.
struct Snapshot {
    /// The scripts that the statements belong to. In other scripts they are found again by their anchors.
    std::shared_ptr<const Program> program;
    const Statement* position = nullptr;
    CallStack calls;
    StoreImage store;
    SceneLists scene;
    std::shared_ptr<const AudioState> audio;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

}  // namespace emaki
