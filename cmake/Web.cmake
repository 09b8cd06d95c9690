# What a build for browsers does besides. Its libraries are in the SDK that ports/web/sdk.py makes.
set(EMAKI_WAITING jspi CACHE STRING "How the engine waits inside a call: jspi, or asyncify for older browsers")
set(prefix ${EMAKI_WEB_SDK}/prefix)
if(EMAKI_WAITING STREQUAL "jspi")
    set(exceptions -fwasm-exceptions)
    add_link_options(-sJSPI)
else()
    set(exceptions -fexceptions)  # Asyncify cannot rewrite WebAssembly's own.
    add_link_options(-sASYNCIFY -sASYNCIFY_STACK_SIZE=2MB)
endif()
add_compile_options(${exceptions} -msimd128 -fexperimental-library -Wno-missing-designated-field-initializers)
add_compile_definitions(FMT_HEADER_ONLY FMT_CONSTEVAL=)
add_link_options(${exceptions} -Wno-experimental -Wno-version-check -L${prefix}/lib/${EMAKI_WAITING})

set(Python3_INCLUDE_DIRS ${prefix}/include/python)
set(Python3_STDLIB "")
add_library(Python3::Python INTERFACE IMPORTED)
target_link_libraries(Python3::Python INTERFACE ${prefix}/lib/libpython.a ${prefix}/lib/libexpat.a ${prefix}/lib/libz.a)

function(emaki_link_for_web)
    set(library ${PROJECT_SOURCE_DIR}/ports/web/library.js)
    # src/platform/web says why each is replaced.
    file(GLOB sources src/platform/web/*.cpp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
    foreach(source ${sources})
        file(READ ${source} text)
        string(REGEX MATCHALL "__wrap_[A-Za-z_]+" names "${text}")
        list(TRANSFORM names REPLACE "^__wrap_" "-Wl,--wrap=")
        target_link_options(emaki-player PRIVATE ${names})
    endforeach()
    target_link_options(emaki-player PRIVATE --js-library=${library} -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
        -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=64MB -sSTACK_SIZE=8MB
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
        -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_emaki_mix,_emaki_type,_emaki_press_key,_emaki_draw_again
        -sEXPORTED_RUNTIME_METHODS=FS,ENV,HEAPU8,HEAPF32,UTF8ToString,stringToNewUTF8,callMain)
    set_target_properties(emaki-player PROPERTIES LINK_DEPENDS ${library})
endfunction()
