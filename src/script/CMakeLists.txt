emaki_library(script USES base PACKAGES libdeflate libmd)
