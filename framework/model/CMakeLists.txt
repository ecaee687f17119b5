dinkel_library(model PUBLIC dinkel_cypher PRIVATE PkgConfig::RE2)

# A fused multiply-add would make float results depend on the compiler and the processor.
target_compile_options(dinkel_model PRIVATE -ffp-contract=off)
