find_package(benchmark REQUIRED)
dinkel_folder_sources(sources)
dinkel_executable(dinkel-benchmarks SOURCES ${sources}
  LIBRARIES dinkel_generators benchmark::benchmark_main)
