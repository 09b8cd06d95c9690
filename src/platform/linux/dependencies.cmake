pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig)
pkg_check_modules(window_system REQUIRED IMPORTED_TARGET GLOBAL sdl2 x11 xkbcommon)
target_link_libraries(platform PRIVATE PkgConfig::fontconfig PkgConfig::window_system ${CMAKE_DL_LIBS})
# Xlib's macros have names such as None and Success.
set_source_files_properties(linux/native_window.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
