#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "audio/media_source.h"

namespace emaki {

/// A video as a movie channel was told to play it. Times are seconds from the start of the file.
struct Video {
    std::string file;
    MediaSource source;
    double loop_start = 0;
    double end = 0;
    bool loops = false;
};

/// Where a movie channel has got to, for its pictures to follow.
struct VideoMoment {
    std::shared_ptr<const Video> video;  ///< The same for as long as one `play` of it lasts. Null if none plays.
    std::int64_t round = 0;              ///< How often it has gone back to `loop_start`.
    double seconds = 0;
    bool running = false;  ///< The channel has a track, and is not held.
};

}  // namespace emaki
