emaki_library(language_server USES analysis)
