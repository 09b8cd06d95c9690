#pragma once

#include "embed/object.h"
#include "scene/hook.h"

namespace emaki {

struct AudioHooks {
    /// The file's name, and its bytes or None.
    Hook<Object(std::string_view name)> choose_file;
    Hook<void(std::string_view channel)> queue_emptied;

    EMAKI_HOOKS("audio", choose_file, queue_emptied)
};

}  // namespace emaki
