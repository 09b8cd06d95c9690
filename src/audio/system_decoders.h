#pragma once

#include "audio/decoder.h"

// What a desktop leaves to libsndfile and FFmpeg, and a page mostly to the browser. They throw as `open_audio` does.
namespace emaki {

/// Opus, FLAC, WAV and AIFF.
[[nodiscard]] std::unique_ptr<AudioDecoder> open_simple_audio(const MediaSource& source);

/// M4A, and whatever else the usual decoders lack.
[[nodiscard]] std::unique_ptr<AudioDecoder> open_rare_audio(const MediaSource& source);

/// Exactly as long as the video, and silent where that has no sound.
[[nodiscard]] std::unique_ptr<AudioDecoder> open_video_sound(const MediaSource& source);

}  // namespace emaki
