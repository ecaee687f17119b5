# An engine's project, as its developer would write it. The test adds planted_engine/ and bugs/.
cmake_minimum_required(VERSION 3.16)
project(Consumer CXX)
enable_testing()

if(DINKEL_URL)
  include(FetchContent)
  FetchContent_Declare(Dinkel GIT_REPOSITORY "${DINKEL_URL}" GIT_TAG "${DINKEL_COMMIT}")
  FetchContent_MakeAvailable(Dinkel)
else()
  find_package(Dinkel 0.1 REQUIRED)
endif()

dinkel_add_fuzz_suite(NAME real ENGINE falkordb CASES 40)

# The target is declared after the suite that names it.
dinkel_add_fuzz_suite(NAME planted ENGINE process ARTIFACT planted_engine CASES 100 SHARDS 2
  REGRESSIONS bugs)
add_subdirectory(planted_engine)
dinkel_add_fuzz_suite(NAME same ENGINE process ARTIFACT planted_engine BASELINE planted_engine
  CASES 100 FAIL_ON_CHANGE)
dinkel_add_regression_suite(NAME bugs ENGINE process DIRECTORY bugs
  ARTIFACT "${CMAKE_CURRENT_BINARY_DIR}/planted_engine/planted_engine")

file(GENERATE OUTPUT programs
  CONTENT "$<TARGET_FILE:Dinkel::dinkel>\n$<TARGET_FILE:Dinkel::bisect>\n")
