dinkel_library(oracles PUBLIC dinkel_campaign dinkel_model PRIVATE dinkel_extension PkgConfig::RE2)
