#pragma once

#include "story/staging.h"

namespace emaki {

/// What the story's statements act on. All of it must outlive the story.
struct StoryServices {
    Interpreter& python;
    Bridge& bridge;
    Stage& stage;
    ScreenLibrary& screens;
    InteractionLoop& interaction_loop;
    Staging& staging;
    AudioSystem& audio;
    const StoryHooks& hooks;
};

}  // namespace emaki
