pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig)
target_link_libraries(platform PRIVATE PkgConfig::fontconfig ${CMAKE_DL_LIBS})
