emaki_library(cli USES analysis language_server explorer test_runner)
list(JOIN EMAKI_FFMPEG_LIBRARIES " " ffmpeg_libraries)
set_property(SOURCE pack_command.cpp PROPERTY COMPILE_DEFINITIONS
    EMAKI_FFMPEG_LIBRARIES="${ffmpeg_libraries}" EMAKI_AVIF_LIBRARY="${EMAKI_AVIF_LIBRARY}")

add_executable(emaki ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
target_link_libraries(emaki PRIVATE cli CLI11::CLI11)
set_target_properties(emaki PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(emaki python_modules)
