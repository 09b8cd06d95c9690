#pragma once

#include "audio/decoder.h"

// Both load FFmpeg, and throw GameError as `open_audio` does.
namespace emaki {

/// M4A, and whatever else the usual decoders lack.
[[nodiscard]] std::unique_ptr<AudioDecoder> open_rare_audio(const MediaSource& source);

/// Exactly as long as the video, and silent where that has no sound.
[[nodiscard]] std::unique_ptr<AudioDecoder> open_video_sound(const MediaSource& source);

}  // namespace emaki
