#pragma once

#include <string>

#include "script/story_tree.h"

namespace emaki {

/// What `config.statement_callbacks` call the statement: "jump", "show screen". Empty if Python announces it, as for
/// dialogue, whose name depends on the speaker.
std::string statement_kind(const Statement& statement);

}  // namespace emaki
