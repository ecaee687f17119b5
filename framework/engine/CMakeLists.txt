dinkel_library(engine
  PUBLIC dinkel_cypher dinkel_support
  PRIVATE dinkel_model Boost::filesystem CURL::libcurl nlohmann_json::nlohmann_json PkgConfig::LIBPQ PkgConfig::RE2)

# Every .py file here is embedded in the binary: `#include "engine/<path>.inc"` is a string literal.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.py)
foreach(script IN LISTS scripts)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
  file(READ "${script}" text)
  file(CONFIGURE OUTPUT "embedded/engine/${script}.inc" CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
endforeach()
target_include_directories(dinkel_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded")
