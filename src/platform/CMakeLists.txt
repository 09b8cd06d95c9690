emaki_library(platform BACK_END ${EMAKI_PLATFORM} USES base)
include(${EMAKI_PLATFORM}/dependencies.cmake)
