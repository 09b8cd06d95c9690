emaki_library(scene USES render video script)
