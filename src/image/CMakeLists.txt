emaki_library(image USES base files PACKAGES libhwy libpng libdeflate libjpeg libwebp libwebpdemux libxxhash SDL2_image)
# Only debug builds call into Highway's shared library, which is slow to load.
target_link_options(image INTERFACE LINKER:--as-needed)
# Highway includes this file again for each instruction set.
set_source_files_properties(row_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
