# Chooses the folder of src/platform that implements that library's headers for the target system.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(EMAKI_PLATFORM linux)
else()
    message(FATAL_ERROR "Emaki cannot be built for ${CMAKE_SYSTEM_NAME}: src/platform has a back end only for Linux.")
endif()
