find_package(benchmark REQUIRED)
dinkel_folder_sources(sources)
dinkel_executable(dinkel-benchmarks SOURCES ${sources}
  LIBRARIES dinkel_generators dinkel_oracles dinkel_app dinkel_import dinkel_reduce dinkel_campaign benchmark::benchmark_main)
target_compile_definitions(dinkel-benchmarks PRIVATE DINKEL_SOURCE_DIR="${Dinkel_SOURCE_DIR}")
