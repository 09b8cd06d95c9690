emaki_library(report USES base nlohmann_json::nlohmann_json)
