emaki_library(scene USES render script)
