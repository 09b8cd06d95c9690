#pragma once

#include "bind/module.h"

namespace emaki {

/// Makes `_emaki.reload`. `catch_up` applies what has been saved, and is given whether to read everything anew.
void install_reload(const std::function<void(bool)>& catch_up);

}  // namespace emaki
