dinkel_folder_sources(sources)
dinkel_executable(dinkel-suite SOURCES main.cpp ${sources}
  LIBRARIES dinkel_app dinkel_report CLI11::CLI11 GTest::gtest)
add_executable(Dinkel::suite ALIAS dinkel-suite)

include("${Dinkel_SOURCE_DIR}/cmake/DinkelSuites.cmake")
