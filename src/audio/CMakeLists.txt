emaki_library(audio USES files PACKAGES sdl2 vorbisfile libmpg123 sndfile)
