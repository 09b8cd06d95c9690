#pragma once

#include "story/prediction.h"

namespace emaki {

/// The parts of the engine that Python can reach. All must outlive every call from Python.
struct Engine : StoryServices {
    Story& story;
    Predictor& predictor;
    Display& display;
    Interpolator& interpolator;
    ScreenRunner& runner;
    SmoothChanges& smooth_changes;
};

/// Makes the module `_emaki`, which python/emaki is written on. python/_emaki describes it.
void install_module(const Engine& engine);

}  // namespace emaki
