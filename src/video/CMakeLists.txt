emaki_library(video USES audio image)
