emaki_library(scene USES render film script)
