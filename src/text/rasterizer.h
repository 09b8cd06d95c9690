#pragma once

#include <optional>

#include "text/glyph.h"

namespace emaki {

class FontFace;

/// None if a side would pass `max_pixels`. A broken glyph is empty.
std::optional<GlyphBitmap> rasterize_glyph(FontFace& face, const GlyphKey& key, float scale, int max_pixels);

}  // namespace emaki
