#pragma once

#include "story/story.h"

namespace emaki {

/// What the `extend` statements after the present line will add to it, in the present language.
std::vector<std::string> coming_extensions(Story& story);

}  // namespace emaki
