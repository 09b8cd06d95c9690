# Whole games, played by their testcase blocks, and Python tests. Those of each C++ library come from emaki_checks.
file(GLOB games CONFIGURE_DEPENDS games/* ${PROJECT_SOURCE_DIR}/games/*)
foreach(game ${games})
    cmake_path(GET game FILENAME name)
    add_test(NAME game.${name} COMMAND emaki test ${game})
    set_tests_properties(game.${name} PROPERTIES TIMEOUT 900)
    if(EMAKI_THREADS AND NOT WIN32 AND game MATCHES "/tests/games/[^/]+$")
        add_test(NAME no_threads.game.${name} COMMAND emaki test ${game})
        set_tests_properties(no_threads.game.${name} PROPERTIES TIMEOUT 900 ENVIRONMENT EMAKI_THREADS=0)
    endif()
endforeach()

if(WIN32)
    return()
endif()

add_test(NAME core_opengl.render COMMAND render_test)
set_tests_properties(core_opengl.render PROPERTIES TIMEOUT 300 ENVIRONMENT "SDL_VIDEODRIVER=offscreen;EMAKI_OPENGL=core")

# These libraries have code of their own for that mode.
foreach(library platform video)
    add_test(NAME no_threads.${library} COMMAND ${library}_test)
    set_tests_properties(no_threads.${library} PROPERTIES TIMEOUT 300 ENVIRONMENT EMAKI_THREADS=0)
endforeach()
add_test(NAME no_threads.audio COMMAND audio_test --gtest_filter=LostDevice.*)
set_tests_properties(no_threads.audio PROPERTIES TIMEOUT 300 ENVIRONMENT EMAKI_THREADS=0)
add_library(thread_log MODULE support/thread_log.cpp)
target_link_libraries(thread_log PRIVATE ${CMAKE_DL_LIBS})
add_library(fake_driver MODULE support/fake_driver.cpp)
target_link_libraries(fake_driver PRIVATE PkgConfig::window_system ${CMAKE_DL_LIBS})

file(GLOB modules CONFIGURE_DEPENDS python/test_*.py)
foreach(module ${modules})
    cmake_path(GET module STEM name)
    add_test(NAME python.${name} COMMAND ${Python3_EXECUTABLE} -B -m unittest ${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python.${name} PROPERTIES TIMEOUT 1800
        ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/python;EMAKI=$<TARGET_FILE:emaki>")
endforeach()

# What a thread would notice: a loop that never waits, a signal, and a file that is saved.
add_test(NAME no_threads.python COMMAND ${Python3_EXECUTABLE} -B -m unittest test_script_files.Runaways
    test_save_folders.SaveFoldersTest.test_a_signal_writes_persistent_data_and_an_automatic_save
    test_real_window.RealWindow.test_a_game_that_cannot_start_does_so_once_it_is_mended
    test_real_window.RealWindow.test_no_blank_frame_is_shown_while_edits_are_taken_in
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
set_tests_properties(no_threads.python PROPERTIES TIMEOUT 1800
    ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/python;EMAKI=$<TARGET_FILE:emaki>;EMAKI_THREADS=0")

add_test(NAME soak.short COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/soak/soak.py --inputs 1000
    --emaki $<TARGET_FILE:emaki> ${PROJECT_SOURCE_DIR}/games/last_bus)
set_tests_properties(soak.short PROPERTIES TIMEOUT 900)
add_subdirectory(fuzz)
