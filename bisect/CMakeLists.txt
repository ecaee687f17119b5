dinkel_library(bisect
  PUBLIC dinkel_oracles dinkel_report dinkel_triage
  PRIVATE dinkel_app nlohmann_json::nlohmann_json PkgConfig::LIBGIT2 PkgConfig::RE2 pugixml::pugixml)
dinkel_executable(dinkel-bisect SOURCES main.cpp LIBRARIES dinkel_bisect CLI11::CLI11)
