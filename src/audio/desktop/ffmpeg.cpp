#include "audio/desktop/ffmpeg.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "platform/shared_library.h"

namespace emaki {
namespace {

Ffmpeg load() {
    // The versions are those of the headers, since the structs change with them.
    const SharedLibrary avformat("avformat", LIBAVFORMAT_VERSION_MAJOR);
    const SharedLibrary avcodec("avcodec", LIBAVCODEC_VERSION_MAJOR);
    const SharedLibrary avutil("avutil", LIBAVUTIL_VERSION_MAJOR);
    const SharedLibrary swscale("swscale", LIBSWSCALE_VERSION_MAJOR);
    Ffmpeg functions;
#define EMAKI_FIND(library, name) functions.name = library.function<decltype(::name)>(#name);
    EMAKI_FFMPEG_FUNCTIONS(EMAKI_FIND)
#undef EMAKI_FIND
    functions.av_log_set_level(AV_LOG_QUIET);
    return functions;
}

}  // namespace

const Ffmpeg& ffmpeg() {
    try {
        static const Ffmpeg functions = load();
        return functions;
    } catch (const LibraryError& error) {
        throw GameError(fmt::format("it needs FFmpeg's libraries, which could not be loaded ({})", error.what()));
    }
}

}  // namespace emaki
