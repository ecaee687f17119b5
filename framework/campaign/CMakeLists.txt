dinkel_library(campaign PUBLIC dinkel_coverage dinkel_triage
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::RE2)
