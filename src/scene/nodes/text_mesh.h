#pragma once

#include "scene/nodes/text_shading.h"

namespace emaki {

/// What draws one layer of a part of a text through its program: a quad for each character. The quads tile their
/// lines, so that what overhangs a glyph is kept. `layout` needs its carets. The caller adds the textures.
[[nodiscard]] Model text_model(const TextLayout& layout, const TextShading& shading, const TextShading::Part& part,
                               std::size_t layer, const TypingMoment& moment);

}  // namespace emaki
