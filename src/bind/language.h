#pragma once

#include "bind/module.h"
#include "story/language.h"

namespace emaki {

/// Adds `_emaki.script` to the module that install_module() made. `allow_running` is `renpy.not_infinite_loop`.
void install_language(const Engine& engine, Language& language, const std::function<void(double)>& allow_running);

}  // namespace emaki
