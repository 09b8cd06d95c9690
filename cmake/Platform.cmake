# Chooses the folder of src/platform that implements that library's headers for the target system.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(EMAKI_PLATFORM linux)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Windows" AND EMAKI_WINDOWS_SDK)
    set(EMAKI_PLATFORM windows)
elseif(EMSCRIPTEN AND EMAKI_WEB_SDK)
    set(EMAKI_PLATFORM web)
else()
    message(FATAL_ERROR "Emaki cannot be built for ${CMAKE_SYSTEM_NAME}: src/platform has a back end for Linux, and "
        "those that `./dev windows` and `./dev web` build.")
endif()
