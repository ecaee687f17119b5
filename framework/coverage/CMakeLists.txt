dinkel_library(coverage PUBLIC dinkel_engine PRIVATE PkgConfig::RE2 Zydis::Zydis)
