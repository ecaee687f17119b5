dinkel_library(reduce PUBLIC dinkel_cypher PRIVATE dinkel_import dinkel_model PkgConfig::RE2)
