# What `cmake --install` puts where, and the Debian package that CPack makes of it.
set(engine_files ${CMAKE_INSTALL_DATADIR}/emaki)
install(TARGETS emaki)
install(DIRECTORY python resources DESTINATION ${engine_files}
    PATTERN __pycache__ EXCLUDE PATTERN *.pyi EXCLUDE PATTERN _emaki EXCLUDE)
install(DIRECTORY build-windows/player/ DESTINATION ${engine_files}/players/windows OPTIONAL)
install(DIRECTORY build-web/player/ DESTINATION ${engine_files}/players/web OPTIONAL)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY games DESTINATION ${engine_files} PATTERN __pycache__ EXCLUDE)

# These packages' code is in the program. `emaki pack` needs their licences, also where they are not installed.
file(STRINGS resources/pack/built_in.txt built_in)
foreach(package ${built_in})
    install(FILES /usr/share/doc/${package}/copyright
        DESTINATION ${engine_files}/resources/pack/licenses RENAME ${package}.txt OPTIONAL)
endforeach()

# Checked by their hashes, the compiled modules stay good when a copy changes the files' times.
install(CODE "set(python \"${Python3_EXECUTABLE}\")\nset(modules \"${engine_files}/python\")")
install(CODE [[
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
    cmake_path(ABSOLUTE_PATH modules BASE_DIRECTORY "${prefix}/")
    execute_process(COMMAND "${python}" -I -m compileall -q -f --invalidation-mode checked-hash -d emaki/python
        "$ENV{DESTDIR}${modules}" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME emaki)
set(CPACK_PACKAGE_CONTACT "The Emaki maintainers <emaki@example.invalid>" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "Emaki shows an edit at once, plays every route to find what crashes, keeps saves
working across updates, and packs a game for players.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees only what is linked. These are opened as the program runs.
set(depends ${EMAKI_FFMPEG_LIBRARIES} ${EMAKI_AVIF_LIBRARY})
list(TRANSFORM depends REPLACE "\\.so\\." "")
list(APPEND depends libpython${Python3_VERSION_MAJOR}.${Python3_VERSION_MINOR}-stdlib libegl1 libgl1
    fonts-dejavu-core fonts-lato fonts-opendyslexic fonts-noto-color-emoji python3-six python3-requests
    python3-polib python3-xlsxwriter)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "graphviz, ca-certificates, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "speech-dispatcher | espeak-ng")
include(CPack)
