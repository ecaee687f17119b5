dinkel_library(extension PUBLIC dinkel_cypher PRIVATE ${CMAKE_DL_LIBS})
