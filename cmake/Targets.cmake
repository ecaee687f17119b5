# How Dinkel's own targets are declared. Flags are set per target, so a parent project keeps its own.

# A target can include only the folders that it links: its include path is a folder that holds
# nothing but a link to its own sources. The tests count as one folder.
function(dinkel_expose_folder target)
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY "${Dinkel_SOURCE_DIR}"
    OUTPUT_VARIABLE path)
  string(REGEX MATCH "^(framework/)?([^/]+)" folder "${path}")
  set(view "${Dinkel_BINARY_DIR}/include/${CMAKE_MATCH_2}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${Dinkel_SOURCE_DIR}/${folder}" "${view}/${CMAKE_MATCH_2}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${view}>")
endfunction()

function(dinkel_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  dinkel_expose_folder(${target})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
    # GCC 12 reports these inside libstdc++'s string and variant once it optimises.
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>"
    "$<$<BOOL:${DINKEL_WERROR}>:-Werror>")
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    RUNTIME_OUTPUT_DIRECTORY "${Dinkel_BINARY_DIR}/bin")
  # A parent project does not use our presets, and should not wait longer for that.
  if(NOT Dinkel_IS_TOP_LEVEL)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
  endif()
endfunction()

# Every .cpp below the current folder, except those that hold a main().
function(dinkel_folder_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# dinkel_library(name <target_link_libraries arguments>): the current folder as dinkel_<name>.
function(dinkel_library name)
  dinkel_folder_sources(sources)
  add_library(dinkel_${name} STATIC ${sources})
  dinkel_configure_target(dinkel_${name})
  target_link_libraries(dinkel_${name} ${ARGN})
endfunction()

# dinkel_executable(name SOURCES ... LIBRARIES ...)
function(dinkel_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  dinkel_configure_target(${name})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
endfunction()
