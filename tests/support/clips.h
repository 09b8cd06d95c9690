#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <regex>
#include <span>
#include <string>
#include <thread>

namespace emaki {

/// Runs the `ffmpeg` program to make `file`.
inline void encode(const std::string& arguments, const std::filesystem::path& file) {
#ifdef _WIN32
    // Wine starts a program of Linux's, but does not wait for it.
    const std::filesystem::path script = file.parent_path() / "encode.sh";
    const auto for_linux = [drives = std::string(std::getenv("WINEPREFIX")) + "/dosdevices/"](const std::string& text) {
        return std::regex_replace(text, std::regex("C:/"), drives + "c:/");
    };
    std::ofstream(script, std::ios::binary)
        << for_linux("ffmpeg -nostdin -v error " + arguments + " '" + file.generic_string() + "'; rm $0");
    ASSERT_EQ(std::system(("start /unix /bin/sh " + for_linux(script.generic_string())).c_str()), 0);
    for (int tries = 0; tries < 1000 && exists(script); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    ASSERT_TRUE(exists(file)) << arguments;
#else
    const std::string command = "ffmpeg -nostdin -v error " + arguments + " '" + file.string() + "'";
    ASSERT_EQ(std::system(command.c_str()), 0) << command;  // NOLINT(cert-env33-c)
#endif
}

/// Five seconds at 25 frames a second, 70x48. The left half is a grey of 20 times the frame's number within its
/// group of ten, and the right half 20 times the group's.
inline const std::string kCountingPictures =
    "-f lavfi -i \"color=s=70x48:r=25:d=5,format=gbrp,geq=r='20*if(lt(X,35),mod(N,10),floor(N/10))'"
    ":g='20*if(lt(X,35),mod(N,10),floor(N/10))':b='20*if(lt(X,35),mod(N,10),floor(N/10))',format=yuv420p\" ";
/// Five seconds: 400 Hz in the first, 800 in the second, and so on.
inline const std::string kRisingTones = "-f lavfi -i \"aevalsrc='0.5*sin(2*PI*400*(1+floor(t))*t)':s=48000:d=5\" ";

/// Of the left side of 48 kHz stereo.
inline double hertz_of(std::span<const float> stereo) {
    int crossings = 0;
    for (std::size_t at = 2; at < stereo.size(); at += 2) crossings += (stereo[at - 2] < 0) != (stereo[at] < 0) ? 1 : 0;
    return crossings * 48'000.0 / static_cast<double>(stereo.size());
}

}  // namespace emaki
