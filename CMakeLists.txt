cmake_minimum_required(VERSION 3.25)
# With no preset and no options, the build is the one that is tested and measured.
set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build")
set(CMAKE_CXX_FLAGS_RELEASE -O2 CACHE STRING "The flags of an optimised build")
option(CMAKE_UNITY_BUILD "Compile several files as one unit" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(EMAKI_THREADS "Let the engine start threads of its own" ON)
project(Emaki VERSION 0.1.0 LANGUAGES C CXX
    DESCRIPTION "visual-novel engine that plays games written in Ren'Py's language")
include(cmake/Platform.cmake)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_UNITY_BUILD)
    add_compile_options(-Wno-subobject-linkage)  # GCC takes the files of a unit for headers.
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
# Left to itself, CMake prefers a version manager's Python to the one whose library is installed.
set(Python3_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python to embed")
find_package(Python3 3.11...<3.15 REQUIRED COMPONENTS Interpreter Development.Embed)
if(Python3_SOABI MATCHES "^cpython-[0-9]+t")
    message(FATAL_ERROR "Emaki needs a Python with the global interpreter lock, and ${Python3_EXECUTABLE} has none.")
endif()

set(CMAKE_INSTALL_DOCDIR share/doc/emaki CACHE PATH "Where the manual is installed")
include(GNUInstallDirs)
include(cmake/Targets.cmake)

# A library may use only those before it.
set(libraries base platform files script image text audio video render scene embed screen interact story bind
    session report analysis explorer test_runner cli)
foreach(library ${libraries})
    add_subdirectory(src/${library})
endforeach()
emaki_check_includes(${libraries})
include(cmake/Install.cmake)

if(BUILD_TESTING)
    find_package(GTest REQUIRED)
    find_package(benchmark REQUIRED)
    enable_testing()
    foreach(library ${libraries})
        emaki_checks(${library})
    endforeach()
    add_subdirectory(tests)
endif()
