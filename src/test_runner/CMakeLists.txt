emaki_library(test_runner USES session report)
