dinkel_library(oracles PUBLIC dinkel_campaign dinkel_model PRIVATE PkgConfig::RE2)
