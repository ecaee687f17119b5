dinkel_library(oracles PUBLIC dinkel_execution dinkel_model PRIVATE dinkel_extension PkgConfig::RE2)
