dinkel_library(oracles PUBLIC dinkel_campaign PRIVATE PkgConfig::RE2)
