emaki_library(session USES bind)

# The program finds its files from where it is, so an installed copy can be moved.
file(RELATIVE_PATH installed_files ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/emaki)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/checkout)
foreach(folder python resources)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/checkout/${folder} SYMBOLIC)
endforeach()
set_property(SOURCE folders.cpp PROPERTY COMPILE_DEFINITIONS EMAKI_INSTALLED_FILES="${installed_files}")

# Python would otherwise compile the engine's modules at each start from a folder that it cannot write to.
file(GLOB_RECURSE python_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/*.py)
add_custom_command(
    OUTPUT python.stamp
    COMMAND ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/cmake/check_layers.py ${PROJECT_SOURCE_DIR}/python
    COMMAND ${Python3_EXECUTABLE} -m compileall -q ${PROJECT_SOURCE_DIR}/python
    COMMAND ${CMAKE_COMMAND} -E touch python.stamp
    DEPENDS ${python_sources} ${PROJECT_SOURCE_DIR}/cmake/check_layers.py
    COMMENT "Checking and compiling the Python modules")
add_custom_target(python_modules DEPENDS python.stamp)

add_executable(emaki-player main.cpp)
target_link_libraries(emaki-player PRIVATE session CLI11::CLI11)
set_target_properties(emaki-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(emaki-player python_modules)
