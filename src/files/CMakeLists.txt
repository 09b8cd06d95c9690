emaki_library(files USES platform PACKAGES icu-uc libdeflate)
