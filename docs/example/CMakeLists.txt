cmake_minimum_required(VERSION 3.20)
project(ExampleExtension CXX)
if(NOT TARGET Dinkel::extension)
  find_package(Dinkel REQUIRED)
endif()

add_library(example MODULE example.cpp)
target_link_libraries(example PRIVATE Dinkel::extension)
