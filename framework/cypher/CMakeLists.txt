dinkel_library(cypher PUBLIC dinkel_support)
