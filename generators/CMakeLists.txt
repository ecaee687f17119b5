dinkel_library(generators PUBLIC dinkel_model)
