dinkel_library(reduce PUBLIC dinkel_cypher)
