dinkel_library(import PUBLIC dinkel_cypher PRIVATE PkgConfig::RE2)
