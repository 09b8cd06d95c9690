# What a build for Windows does besides. Its libraries are in the SDK that ports/windows/sdk.py makes.
enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 _FILE_OFFSET_BITS=64 MS_WIN64)
# GCC does not align the stack for AVX on Windows.
add_compile_options(-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move -ffunction-sections)
# As much stack as Linux gives, for deep scripts and pictures.
add_link_options(-static -Wl,--gc-sections -Wl,--stack,8388608)

link_directories(${EMAKI_WINDOWS_SDK}/conda/Library/lib)

set(python_version ${Python3_VERSION_MAJOR}${Python3_VERSION_MINOR})
set(Python3_INCLUDE_DIRS ${EMAKI_WINDOWS_SDK}/conda/include)
set(Python3_STDLIB "")
add_library(Python3::Python INTERFACE IMPORTED)
target_link_libraries(Python3::Python INTERFACE ${EMAKI_WINDOWS_SDK}/conda/libs/python${python_version}.lib)

set(port ${PROJECT_SOURCE_DIR}/ports/windows)
add_library(manifest OBJECT ${port}/program.rc)
target_include_directories(manifest PRIVATE ${port})
set_property(SOURCE ${port}/program.rc PROPERTY OBJECT_DEPENDS ${port}/program.manifest)
set_property(TARGET manifest PROPERTY COMPILE_OPTIONS "")

# Lays the libraries, Python's own and the fonts beside the programs, and makes the player that `emaki pack` ships.
function(emaki_stage_windows)
    foreach(program emaki emaki-player)
        target_link_libraries(${program} PRIVATE manifest)
    endforeach()
    target_link_options(emaki PRIVATE -s)
    set_target_properties(emaki-player PROPERTIES WIN32_EXECUTABLE ON)
    file(GLOB scripts ${port}/stage.py ${port}/../stage.py ${EMAKI_WINDOWS_SDK}/steps/*)
    add_custom_command(
        OUTPUT player/player.json
        COMMAND ${Python3_EXECUTABLE} -B -m ports.windows.stage ${EMAKI_WINDOWS_SDK} ${PROJECT_BINARY_DIR}
            ${PROJECT_VERSION}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        DEPENDS emaki-player ${scripts}
        COMMENT "Staging the player for Windows")
    add_custom_target(player ALL DEPENDS player/player.json)
endfunction()
