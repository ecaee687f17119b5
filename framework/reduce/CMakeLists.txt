dinkel_library(reduce PUBLIC dinkel_cypher PRIVATE dinkel_model)
