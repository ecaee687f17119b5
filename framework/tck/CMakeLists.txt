dinkel_library(tck PUBLIC dinkel_engine PRIVATE nlohmann_json::nlohmann_json PkgConfig::RE2)
