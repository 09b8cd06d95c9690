# Whole games, played by their testcase blocks, and Python tests. Those of each C++ library come from emaki_checks.
file(GLOB games CONFIGURE_DEPENDS games/* ${PROJECT_SOURCE_DIR}/games/*)
foreach(game ${games})
    cmake_path(GET game FILENAME name)
    add_test(NAME game.${name} COMMAND emaki test ${game})
    set_tests_properties(game.${name} PROPERTIES TIMEOUT 900)
endforeach()

file(GLOB modules CONFIGURE_DEPENDS python/test_*.py)
foreach(module ${modules})
    cmake_path(GET module STEM name)
    add_test(NAME python.${name} COMMAND ${Python3_EXECUTABLE} -B -m unittest ${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python.${name} PROPERTIES TIMEOUT 1800
        ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/python;EMAKI=$<TARGET_FILE:emaki>")
endforeach()

add_test(NAME soak.short COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/soak/soak.py --inputs 1000
    --emaki $<TARGET_FILE:emaki> ${PROJECT_SOURCE_DIR}/games/last_bus)
set_tests_properties(soak.short PROPERTIES TIMEOUT 900)
add_subdirectory(fuzz)
