emaki_library(embed USES scene)
target_include_directories(embed SYSTEM PUBLIC ${Python3_INCLUDE_DIRS})
target_compile_definitions(embed PRIVATE EMAKI_PYTHON_LIBRARY="${Python3_STDLIB}")

# The static library runs scripts 7-21% faster. It is not position independent, which sanitizers need.
find_file(EMAKI_STATIC_PYTHON libpython${Python3_VERSION_MAJOR}.${Python3_VERSION_MINOR}.a PATHS ${Python3_LIBRARY_DIRS}
    NO_CACHE)
if(EMAKI_STATIC_PYTHON AND LINUX AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    # Debian 13's lacks the code of its hash functions.
    try_compile(EMAKI_STATIC_PYTHON_LINKS SOURCE_FROM_CONTENT main.cpp "int main() {}" LINK_OPTIONS -no-pie
        LINK_LIBRARIES -Wl,--whole-archive ${EMAKI_STATIC_PYTHON} -Wl,--no-whole-archive expat z m NO_CACHE)
endif()
if(EMAKI_STATIC_PYTHON_LINKS)
    # Whole, and exported, since extension modules look for its functions in the program.
    target_link_libraries(embed PUBLIC "$<LINK_LIBRARY:WHOLE_ARCHIVE,${EMAKI_STATIC_PYTHON}>" expat z m)
    target_link_options(embed PUBLIC -no-pie "LINKER:--export-dynamic-symbol=Py*"
        "LINKER:--export-dynamic-symbol=_Py*" LINKER:--gc-sections)
else()
    target_link_libraries(embed PUBLIC Python3::Python)
endif()
