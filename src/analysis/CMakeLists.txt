emaki_library(analysis USES session report)
