dinkel_library(generators PUBLIC dinkel_cypher)
