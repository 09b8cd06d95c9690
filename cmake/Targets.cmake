# How a folder of src/ becomes a library, with its tests and benchmarks.
include(GoogleTest)

function(emaki_program target folder)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp
        ${PROJECT_SOURCE_DIR}/${folder}/${EMAKI_PLATFORM}/*.cpp)
    if(sources)
        add_executable(${target} ${sources})
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
        target_compile_definitions(${target} PRIVATE EMAKI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
        target_link_libraries(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# emaki_library(NAME [BACK_END folder] [USES target...] [PACKAGES pkg-config-name...] [DESKTOP_PACKAGES ...]
#     [WEB_PACKAGES ...])
# Of the subfolders `desktop` and `web`, it takes one. With BACK_END, the other subfolders are left out.
function(emaki_library name)
    cmake_parse_arguments(ARG "" "BACK_END" "USES;PACKAGES;DESKTOP_PACKAGES;WEB_PACKAGES" ${ARGN})
    if(ARG_BACK_END)
        file(GLOB sources CONFIGURE_DEPENDS *.cpp desktop/*.cpp ${ARG_BACK_END}/*.cpp)
    else()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    endif()
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "/desktop/[^/]+$")
        list(APPEND ARG_PACKAGES ${ARG_WEB_PACKAGES})
    else()
        list(FILTER sources EXCLUDE REGEX "/web/[^/]+$")
        list(APPEND ARG_PACKAGES ${ARG_DESKTOP_PACKAGES})
    endif()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PUBLIC ${ARG_USES})
    if(ARG_PACKAGES)
        pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
        target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
    endif()
endfunction()

# Fails the build on an include that points the wrong way, or at the system. It takes the libraries, lowest first.
function(emaki_check_includes lowest)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp src/*.h src/*.inc)
    set(check ${PROJECT_SOURCE_DIR}/cmake/check_includes.py)
    add_custom_command(
        OUTPUT includes.stamp
        COMMAND ${Python3_EXECUTABLE} ${check} ${PROJECT_SOURCE_DIR}/src ${ARGV}
        COMMAND ${CMAKE_COMMAND} -E touch includes.stamp
        DEPENDS ${check} ${sources}
        COMMENT "Checking the includes"
        VERBATIM)
    add_custom_target(check_includes DEPENDS includes.stamp)
    add_dependencies(${lowest} check_includes)
endfunction()

# Called from the top folder: tests/NAME/*.cpp is NAME_test, and benchmarks/NAME/*.cpp is NAME_benchmark. Tests
# for one system alone are in a subfolder of its name.
function(emaki_checks name)
    emaki_program(${name}_test tests/${name} ${name} GTest::gmock_main)
    if(TARGET ${name}_test)
        target_compile_options(${name}_test PRIVATE -O0)  # Tests build three times faster so.
        set(properties PROPERTIES TIMEOUT 300 ENVIRONMENT SDL_VIDEODRIVER=offscreen)
        if(WIN32)
            target_link_libraries(${name}_test PRIVATE manifest)
            add_test(NAME unit.${name} COMMAND ${name}_test)  # Wine is too slow to start for each test.
            set_tests_properties(unit.${name} ${properties})
        else()
            gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST ${properties})
        endif()
    endif()
    if(WIN32)
        return()
    endif()
    emaki_program(${name}_benchmark benchmarks/${name} ${name} benchmark::benchmark_main)
    if(TARGET ${name}_benchmark)
        set_target_properties(${name}_benchmark PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()
