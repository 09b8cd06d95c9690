emaki_library(render USES base platform image text PACKAGES sdl2 glesv2)
