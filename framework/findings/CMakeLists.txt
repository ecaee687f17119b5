dinkel_library(findings PUBLIC dinkel_cypher PRIVATE yaml-cpp::yaml-cpp PkgConfig::RE2)
target_compile_definitions(dinkel_findings PRIVATE DINKEL_VERSION="${Dinkel_VERSION}")
