#pragma once

#include <gtest/gtest.h>
#include <sndfile.h>

#include <cmath>
#include <filesystem>
#include <numbers>
#include <vector>

#include "support/clips.h"
#include "support/systems.h"

namespace emaki {

/// `format` is libsndfile's. The channels' samples alternate.
inline void write_sound(const std::filesystem::path& file, const std::vector<float>& samples, int rate = 48'000,
                        int channels = 1, int format = SF_FORMAT_WAV | SF_FORMAT_FLOAT) {
    std::filesystem::create_directories(file.parent_path());
    if (kIsWindows && (format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) {  // That build has no encoder.
        const std::filesystem::path plain = file.parent_path() / "plain.wav";
        write_sound(plain, samples, rate, channels);
        return encode("-y -i '" + plain.generic_string() + "' -b:a 192k -id3v2_version 0 -f mp3", file);
    }
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* sound = sf_open(file.string().c_str(), SFM_WRITE, &info);
    ASSERT_NE(sound, nullptr) << sf_strerror(nullptr);
    sf_write_float(sound, samples.data(), std::ssize(samples));
    sf_close(sound);
}

/// A sine wave at half of full scale.
inline float tone_at(double hertz, double seconds) {
    return static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * seconds));
}

inline std::vector<float> tone(double hertz, int rate, int frames) {
    std::vector<float> samples(frames);
    for (int frame = 0; frame < frames; ++frame) samples[frame] = tone_at(hertz, static_cast<double>(frame) / rate);
    return samples;
}

}  // namespace emaki
