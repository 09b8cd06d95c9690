emaki_library(script USES base PACKAGES libmd)
