#pragma once

#include <string>

#include "scene/node.h"

namespace emaki {

/// What self-voicing reads of a node and all that is in it, as markup with a line to each text. Things inside it that
/// can take the focus are left out: they are read when they do.
std::string spoken_text(Stage& stage, Node& node);

}  // namespace emaki
