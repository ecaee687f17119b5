dinkel_library(tck PUBLIC dinkel_engine PRIVATE dinkel_import nlohmann_json::nlohmann_json PkgConfig::RE2)
