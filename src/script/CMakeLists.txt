emaki_library(script USES base PACKAGES icu-uc libmd)
