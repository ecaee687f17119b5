# dinkel_test_program(name libraries...): the current folder's sources as one GoogleTest program.
function(dinkel_test_program name)
  dinkel_folder_sources(sources)
  dinkel_executable(${name} SOURCES ${sources} LIBRARIES ${ARGN} GTest::gmock_main)
  target_compile_definitions(${name} PRIVATE
    DINKEL_SOURCE_DIR="${Dinkel_SOURCE_DIR}" DINKEL_BIN_DIR="${Dinkel_BINARY_DIR}/bin")
endfunction()

# dinkel_test(name COMMAND ... LABELS ... [TIMEOUT seconds]). A test labelled `slow` exists only
# under `ctest -C slow`, so that plain `ctest` leaves it out.
function(dinkel_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TIMEOUT" "COMMAND;LABELS")
  set(timeout 600)
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    set(timeout 3600)
  endif()
  set(configurations "")
  if("slow" IN_LIST arg_LABELS)
    set(timeout 7200)
    set(configurations CONFIGURATIONS slow)
  endif()
  if(arg_TIMEOUT)
    set(timeout ${arg_TIMEOUT})
  endif()
  add_test(NAME ${name} COMMAND ${arg_COMMAND} ${configurations})
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT ${timeout})
endfunction()

# dinkel_unit_tests(libraries...): the current folder as the program and the test unit_<folder>.
function(dinkel_unit_tests)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  dinkel_test_program(unit_${folder} ${ARGN})
  dinkel_test(unit_${folder} COMMAND unit_${folder} LABELS unit)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt unit/*/CMakeLists.txt integration/*/CMakeLists.txt)
foreach(list_file IN LISTS folders)
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
