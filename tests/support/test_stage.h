#pragma once

#include <gmock/gmock.h>

#include <stdexcept>

#include "base/errors.h"
#include "base/worker_pool.h"
#include "files/game_files.h"
#include "image/surface_cache.h"
#include "scene/stage.h"
#include "support/temp_folder.h"
#include "text/font_library.h"
#include "text/typesetter.h"

namespace emaki {

/// A stage with an empty game folder, a hand-set clock and no window. A hook that is used but not faked throws.
class StageFixture : public testing::Test {
protected:
    /// The message of the GameError that `work` throws.
    static std::string problem_of(const std::function<void()>& work) {
        try {
            work();
        } catch (const GameError& error) {
            return error.what();
        }
        return "no problem";
    }

    TempFolder folder;
    GameFiles files{folder.path()};
    ManualClock clock;
    Log log{[](const Diagnostic& warning) { ADD_FAILURE() << warning.text(); }};
    WorkerPool workers{1};
    SurfaceCache surfaces{files, workers, std::size_t{1} << 20};
    FontLibrary fonts{files, log};
    Typesetter typesetter{fonts};
    SceneHooks scene_hooks;
    Stage stage{{clock, log, scene_hooks, files, surfaces, fonts, typesetter,
                 []() -> Renderer& { throw std::logic_error("these tests have no window"); }}};
};

}  // namespace emaki
