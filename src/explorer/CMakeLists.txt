emaki_library(explorer USES session report)
