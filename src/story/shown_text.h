#pragma once

#include "scene/image_table.h"

namespace emaki {

/// Whether the last word of a `show` is an expression to show as text, as in `show text "Hi"` and `show text title`.
bool ends_in_text(const ImageTable& images, const ImageName& name);

}  // namespace emaki
