emaki_library(text USES base files PACKAGES freetype2 harfbuzz)
