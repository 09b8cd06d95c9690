emaki_library(files USES base PACKAGES icu-uc libdeflate)
