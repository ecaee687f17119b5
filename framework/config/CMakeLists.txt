dinkel_library(config PUBLIC dinkel_engine PRIVATE PkgConfig::RE2)
