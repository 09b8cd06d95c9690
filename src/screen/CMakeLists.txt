emaki_library(screen USES embed)
