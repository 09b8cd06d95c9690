#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

// clang-format off
#define EMAKI_FFMPEG_FUNCTIONS(F) \
    F(avutil, av_dict_free) F(avutil, av_dict_set_int) F(avutil, av_frame_alloc) F(avutil, av_frame_free) \
    F(avutil, av_free) F(avutil, av_get_packed_sample_fmt) F(avutil, av_log_set_level) F(avutil, av_malloc) \
    F(avutil, av_dict_get) F(avutil, av_pix_fmt_desc_get) F(avutil, av_strdup) \
    F(avcodec, av_packet_alloc) F(avcodec, av_packet_free) F(avcodec, av_packet_unref) \
    F(avcodec, avcodec_alloc_context3) F(avcodec, avcodec_flush_buffers) F(avcodec, avcodec_free_context) \
    F(avcodec, avcodec_open2) F(avcodec, avcodec_parameters_to_context) F(avcodec, avcodec_receive_frame) \
    F(avcodec, avcodec_find_decoder_by_name) F(avcodec, avcodec_send_packet) \
    F(avformat, av_find_best_stream) F(avformat, av_read_frame) F(avformat, av_seek_frame) \
    F(avformat, avformat_alloc_context) F(avformat, avformat_close_input) F(avformat, avformat_find_stream_info) \
    F(avformat, avformat_open_input) F(avformat, avio_alloc_context) F(avformat, avio_context_free) \
    F(swscale, sws_freeContext) F(swscale, sws_getCachedContext) F(swscale, sws_getCoefficients) \
    F(swscale, sws_scale) F(swscale, sws_setColorspaceDetails)
// clang-format on

namespace emaki {

/// FFmpeg's functions, under their own names.
struct Ffmpeg {
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define EMAKI_DECLARE(library, name) decltype(&::name) name = nullptr;
    EMAKI_FFMPEG_FUNCTIONS(EMAKI_DECLARE)
#undef EMAKI_DECLARE
};

/// Loads the libraries at the first call, on any thread. Throws GameError if they are not installed.
const Ffmpeg& ffmpeg();

}  // namespace emaki
