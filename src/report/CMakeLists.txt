emaki_library(report USES platform nlohmann_json::nlohmann_json)
