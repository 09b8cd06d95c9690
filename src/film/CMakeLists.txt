emaki_library(film USES audio image)
