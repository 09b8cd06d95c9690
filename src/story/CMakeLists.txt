emaki_library(story USES interact)
