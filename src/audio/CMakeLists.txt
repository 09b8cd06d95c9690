emaki_library(audio USES files ${CMAKE_DL_LIBS} PACKAGES sdl2 vorbisfile libmpg123 sndfile)
# Only the headers: linking FFmpeg would add 36 ms and 20 MB to the start of every game.
pkg_check_modules(ffmpeg REQUIRED libavformat libavcodec libavutil libswscale)
target_include_directories(audio SYSTEM PUBLIC ${ffmpeg_INCLUDE_DIRS})
