emaki_library(render USES base platform image text PACKAGES sdl2)
