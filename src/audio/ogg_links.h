#pragma once

#include <vector>

#include "audio/media_source.h"

namespace emaki {

/// A chained Ogg file is several whole ones, its links, laid end to end. Any other file is its own only link.
/// Throws GameError if there are too many.
[[nodiscard]] std::vector<MediaSource> ogg_links(const MediaSource& source);

}  // namespace emaki
