dinkel_library(campaign
  PUBLIC dinkel_findings dinkel_engine dinkel_reduce
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::RE2)
