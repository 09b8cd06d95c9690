#pragma once

#include <functional>

#include "scene/properties.h"
#include "text/text_style.h"

namespace emaki {

class Stage;

/// Gathers the text properties of a node or a style.
TextStyle read_text_style(Stage& stage, const std::function<const Value&(Prop)>& get);

}  // namespace emaki
