#pragma once

#include <array>
#include <cstdint>

#include "image/op_context.h"
#include "image/row_kernels.h"

// Ops that change each pixel by itself. Masks are of their picture's size.

namespace emaki {

/// The new level for each old one: 256 for red, then green, blue and alpha. Colours are not premultiplied.
using LevelTables = std::array<std::uint8_t, 1024>;

Surface transform_colors(const OpContext& context, const Surface& source, const ColorTransform& transform);
Surface map_levels(const OpContext& context, const Surface& source, const LevelTables& tables);
/// The mask's red becomes the alpha.
Surface replace_alpha(const OpContext& context, const Surface& source, const Surface& mask);
Surface keep_where(const OpContext& context, const Surface& source, const Surface& mask, MaskTest test);

}  // namespace emaki
