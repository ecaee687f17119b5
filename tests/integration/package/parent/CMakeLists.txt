# A project with settings of its own. It is configured with and without DINKEL_SOURCE, and compared.
cmake_minimum_required(VERSION 3.25)
project(Parent CXX)
enable_testing()
set(CMAKE_CXX_STANDARD 14)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(RE2_LIBRARIES "the parent's own" CACHE STRING "A name that pkg-config's results could take")
set(ARTIFACT engine CACHE STRING "What to fuzz")

if(DINKEL_SOURCE)
  add_subdirectory("${DINKEL_SOURCE}" dinkel)
  dinkel_add_fuzz_suite(NAME fuzz ENGINE process ARTIFACT "${ARTIFACT}")
endif()

file(CONFIGURE OUTPUT engine.cpp CONTENT "int main() {}\n")
add_executable(engine "${CMAKE_CURRENT_BINARY_DIR}/engine.cpp")
install(FILES CMakeLists.txt DESTINATION share)
include(CPack)
