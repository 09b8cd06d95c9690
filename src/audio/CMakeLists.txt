emaki_library(audio USES files PACKAGES sdl2 vorbisfile libmpg123 DESKTOP_PACKAGES sndfile WEB_PACKAGES opusfile)
if(EMSCRIPTEN)
    return()
endif()

# Only the headers: linking FFmpeg would add 36 ms and 20 MB to the start of every game.
pkg_check_modules(ffmpeg REQUIRED libavformat libavcodec libavutil libswscale)
target_include_directories(audio SYSTEM PUBLIC ${ffmpeg_INCLUDE_DIRS})
set(names)
foreach(library libavformat libavcodec libavutil libswscale)
    string(REGEX MATCH "^[0-9]+" major ${ffmpeg_${library}_VERSION})
    list(APPEND names ${library}.so.${major})
endforeach()
set(EMAKI_FFMPEG_LIBRARIES ${names} PARENT_SCOPE)  # For the .deb and for packed games.
