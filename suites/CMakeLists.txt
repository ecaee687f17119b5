dinkel_folder_sources(sources)
dinkel_executable(dinkel-suite SOURCES main.cpp ${sources}
  LIBRARIES dinkel_generators dinkel_oracles GTest::gtest)
add_executable(Dinkel::suite ALIAS dinkel-suite)

include("${Dinkel_SOURCE_DIR}/cmake/DinkelSuites.cmake")
