dinkel_library(import PUBLIC dinkel_cypher)
