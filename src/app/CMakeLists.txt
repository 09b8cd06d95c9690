find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
emaki_library(app USES bind nlohmann_json::nlohmann_json)

add_executable(emaki ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
target_link_libraries(emaki PRIVATE app CLI11::CLI11)
target_compile_options(emaki PRIVATE -O0)  # It only reads the command line, and CLI11 is slow to optimise.
set_target_properties(emaki PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Python would otherwise compile the engine's modules at each start from a folder that it cannot write to.
file(GLOB_RECURSE python_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/*.py)
add_custom_command(
    OUTPUT python.stamp
    COMMAND ${Python3_EXECUTABLE} -m compileall -q ${PROJECT_SOURCE_DIR}/python
    COMMAND ${CMAKE_COMMAND} -E touch python.stamp
    DEPENDS ${python_sources}
    COMMENT "Compiling the Python modules")
add_custom_target(python_modules DEPENDS python.stamp)
add_dependencies(emaki python_modules)
