# find_package(Dinkel): the programs Dinkel::dinkel, Dinkel::bisect and Dinkel::suite, the headers
# Dinkel::extension, and the functions of DinkelSuites.cmake. There is nothing to link, so there are
# no dependencies to find.
if(CMAKE_VERSION VERSION_LESS 3.20)
  set(Dinkel_FOUND FALSE)
  set(Dinkel_NOT_FOUND_MESSAGE "Dinkel's suite functions need CMake 3.20 or newer")
  return()
endif()

# find_package keeps this from the caller, whose policies may be older than the functions need.
cmake_policy(VERSION 3.20...3.25)
include("${CMAKE_CURRENT_LIST_DIR}/DinkelTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/DinkelSuites.cmake")
