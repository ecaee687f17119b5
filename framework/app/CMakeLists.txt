dinkel_library(app
  PUBLIC dinkel_execution
  PRIVATE dinkel_generators dinkel_import dinkel_model dinkel_oracles)
