find_package(pybind11 REQUIRED)
emaki_library(bind USES story)
target_link_libraries(bind PRIVATE pybind11::headers)
# Glue is not worth optimising hard, and pybind11's templates are the slowest part of the build.
target_compile_options(bind PRIVATE -O1 -fvisibility=hidden)
target_compile_definitions(bind PUBLIC EMAKI_VERSION="${PROJECT_VERSION}")
target_compile_definitions(bind PRIVATE EMAKI_PLATFORM="${EMAKI_PLATFORM}")
