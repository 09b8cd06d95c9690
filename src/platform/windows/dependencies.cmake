pkg_check_modules(window_system REQUIRED IMPORTED_TARGET GLOBAL sdl2)
target_link_libraries(platform PRIVATE PkgConfig::window_system dwrite shell32)
target_link_options(platform INTERFACE LINKER:-u,_wopendir)  # See listing.cpp.
