emaki_library(render USES base image text PACKAGES sdl2 glesv2)
