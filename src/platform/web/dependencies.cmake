pkg_check_modules(window_system REQUIRED IMPORTED_TARGET GLOBAL sdl2)
target_link_libraries(platform PRIVATE PkgConfig::window_system)
# Emscripten's C library is near enough to Linux's for these.
target_sources(platform PRIVATE linux/atomic_write.cpp linux/utf8_path.cpp)
