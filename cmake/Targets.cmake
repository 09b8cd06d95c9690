# How a folder of src/ becomes a library, with its tests, benchmarks and clang-tidy runs.
include(GoogleTest)

add_custom_target(tidy)

# Each file is checked again only when its object file is rebuilt, which follows its headers too.
function(emaki_tidy target)
    get_target_property(sources ${target} SOURCES)
    set(stamps)
    foreach(source ${sources})
        file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
        string(REPLACE "../" "__/" name ${name})
        set(object ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/${name}.o)
        add_custom_command(
            OUTPUT ${object}.tidy
            COMMAND clang-tidy --quiet -p ${PROJECT_BINARY_DIR} --extra-arg=-fno-caret-diagnostics ${source}
            COMMAND ${CMAKE_COMMAND} -E touch ${object}.tidy
            DEPENDS ${object} ${PROJECT_SOURCE_DIR}/.clang-tidy
            COMMENT "clang-tidy ${source}")
        list(APPEND stamps ${object}.tidy)
    endforeach()
    add_custom_target(tidy_${target} DEPENDS ${stamps})
    add_dependencies(tidy tidy_${target})
endfunction()

function(emaki_program target folder)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    if(sources)
        add_executable(${target} ${sources})
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
        target_compile_definitions(${target} PRIVATE EMAKI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
        target_link_libraries(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# emaki_library(NAME [USES target...] [PACKAGES pkg-config-name...])
function(emaki_library name)
    cmake_parse_arguments(ARG "" "" "USES;PACKAGES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PUBLIC ${ARG_USES})
    if(ARG_PACKAGES)
        pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
        target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
    endif()
    emaki_tidy(${name})
endfunction()

# Called from the top folder: tests/NAME/*.cpp is NAME_test, and benchmarks/NAME/*.cpp is NAME_benchmark.
function(emaki_checks name)
    emaki_program(${name}_test tests/${name} ${name} GTest::gmock_main)
    if(TARGET ${name}_test)
        target_compile_options(${name}_test PRIVATE -O0)  # Tests build three times faster so.
        gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
            PROPERTIES TIMEOUT 300 ENVIRONMENT SDL_VIDEODRIVER=offscreen)
        emaki_tidy(${name}_test)
    endif()
    emaki_program(${name}_benchmark benchmarks/${name} ${name} benchmark::benchmark_main)
    if(TARGET ${name}_benchmark)
        set_target_properties(${name}_benchmark PROPERTIES EXCLUDE_FROM_ALL ON)
        emaki_tidy(${name}_benchmark)
    endif()
endfunction()
