dinkel_library(findings PUBLIC dinkel_cypher dinkel_import PRIVATE PkgConfig::RE2)
target_compile_definitions(dinkel_findings PRIVATE DINKEL_VERSION="${Dinkel_VERSION}")
