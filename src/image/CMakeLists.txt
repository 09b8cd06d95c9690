emaki_library(image USES base files PACKAGES libhwy libpng libdeflate libjpeg libxxhash SDL2_image
    DESKTOP_PACKAGES libwebp libwebpdemux)
# Only debug builds call into Highway's shared library, which is slow to load.
target_link_options(image INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
# Highway includes this file again for each instruction set.
set_source_files_properties(row_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
    return()
endif()

# Only the headers: libavif brings five AV1 codecs, which would slow the start and swell the pack of every game.
pkg_check_modules(avif REQUIRED libavif>=0.11)
if(WIN32)
    set(avif_file avif-16.dll)  # As ports/windows/recipes.py names it.
else()
    find_library(EMAKI_AVIF_FILE avif HINTS ${avif_LIBDIR} NO_CACHE REQUIRED)
    file(REAL_PATH ${EMAKI_AVIF_FILE} avif_file)
endif()
if(NOT avif_file MATCHES "(libavif\\.so\\.|avif-)([0-9]+)")
    message(FATAL_ERROR "Emaki needs libavif as a shared library, and ${avif_file} is not one.")
endif()
set(EMAKI_AVIF_LIBRARY ${CMAKE_MATCH_0} PARENT_SCOPE)  # For the .deb and for packed games.
target_compile_definitions(image PRIVATE EMAKI_AVIF_ABI=${CMAKE_MATCH_2})
target_include_directories(image SYSTEM PRIVATE ${avif_INCLUDE_DIRS})
