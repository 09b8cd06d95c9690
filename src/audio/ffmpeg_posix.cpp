#include <dlfcn.h>
#include <fmt/core.h>

#include "audio/ffmpeg.h"
#include "base/errors.h"

namespace emaki {
namespace {

void* found(void* address) {
    if (address != nullptr) return address;
    throw GameError(fmt::format("it needs FFmpeg's libraries, which could not be loaded ({})", dlerror()));
}

/// The version is that of the headers, since the structs change with it.
void* open_library(const char* name, int version) {
    return found(dlopen(fmt::format("lib{}.so.{}", name, version).c_str(), RTLD_LAZY | RTLD_LOCAL));
}

Ffmpeg load() {
    void* const avformat = open_library("avformat", LIBAVFORMAT_VERSION_MAJOR);
    void* const avcodec = open_library("avcodec", LIBAVCODEC_VERSION_MAJOR);
    void* const avutil = open_library("avutil", LIBAVUTIL_VERSION_MAJOR);
    void* const swscale = open_library("swscale", LIBSWSCALE_VERSION_MAJOR);
    Ffmpeg functions;
#define EMAKI_FIND(library, name) functions.name = reinterpret_cast<decltype(&::name)>(found(dlsym(library, #name)));
    EMAKI_FFMPEG_FUNCTIONS(EMAKI_FIND)
#undef EMAKI_FIND
    functions.av_log_set_level(AV_LOG_QUIET);
    return functions;
}

}  // namespace

const Ffmpeg& ffmpeg() {
    static const Ffmpeg functions = load();
    return functions;
}

}  // namespace emaki
