emaki_library(interact USES screen audio PACKAGES SDL2_ttf)
