emaki_library(script USES base)
