emaki_library(files USES platform PACKAGES libdeflate)
