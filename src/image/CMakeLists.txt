emaki_library(image USES base files PACKAGES libhwy libpng libdeflate libjpeg libwebp libwebpdemux libxxhash SDL2_image)
