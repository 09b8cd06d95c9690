cmake_minimum_required(VERSION 3.25)
project(Emaki VERSION 0.1.0 LANGUAGES C CXX)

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
find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
# Left to itself, CMake prefers a version manager's Python to the one whose library is installed.
set(Python3_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python to embed")
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter Development.Embed)

enable_testing()
include(cmake/Targets.cmake)

# A library may use only those before it.
foreach(library base files script image text audio film render scene embed screen interact story bind app)
    add_subdirectory(src/${library})
    emaki_checks(${library})
endforeach()
add_subdirectory(tests)
