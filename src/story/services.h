#pragma once

#include <functional>
#include <string_view>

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
    /// Has the program load what it has deferred of a file.
    std::function<void(std::string_view file)> load_languages_of{};
};

}  // namespace emaki
