dinkel_library(campaign
  PUBLIC dinkel_execution
  PRIVATE dinkel_reduce nlohmann_json::nlohmann_json PkgConfig::RE2)
