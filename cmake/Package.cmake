# What other projects see: the same targets whether Dinkel is installed or built with them.
add_executable(Dinkel::dinkel ALIAS dinkel)
add_executable(Dinkel::bisect ALIAS dinkel-bisect)

# The headers that an extension includes, with all that they include.
set(public_headers
  extension/extension.h engine/driver.h engine/effects.h engine/engine.h engine/error_rule.h
  execution/oracle.h execution/script_run.h
  findings/failure.h support/error.h support/files.h
  cypher/ast.h cypher/dialect.h cypher/enum_set.h cypher/feature.h cypher/function.h cypher/parser.h
  cypher/printer.h cypher/semantics.h cypher/statement.h cypher/trait.h cypher/tree.h cypher/type.h
  cypher/value.h)

# An extension links to nothing: the program that loads it has all that these headers declare.
add_library(dinkel_headers INTERFACE)
add_library(Dinkel::extension ALIAS dinkel_headers)
target_compile_features(dinkel_headers INTERFACE cxx_std_20)
target_include_directories(dinkel_headers INTERFACE
  "$<BUILD_INTERFACE:${Dinkel_SOURCE_DIR}/framework>" "$<INSTALL_INTERFACE:include/dinkel>")
set_target_properties(dinkel dinkel-bisect dinkel-suite PROPERTIES ENABLE_EXPORTS ON)

# The programs look for the known bugs beside their own folder, built or installed.
file(MAKE_DIRECTORY "${Dinkel_BINARY_DIR}/share/dinkel")
file(CREATE_LINK "${Dinkel_SOURCE_DIR}/suites/regressions"
  "${Dinkel_BINARY_DIR}/share/dinkel/regressions" SYMBOLIC)

# A parent project's install and packages are its own.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set_target_properties(dinkel-bisect PROPERTIES EXPORT_NAME bisect)
set_target_properties(dinkel-suite PROPERTIES EXPORT_NAME suite)
set_target_properties(dinkel_headers PROPERTIES EXPORT_NAME extension)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(DinkelConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(TARGETS dinkel dinkel-bisect dinkel-suite dinkel_headers
  EXPORT DinkelTargets RUNTIME DESTINATION bin)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES "framework/${header}" DESTINATION "include/dinkel/${folder}")
endforeach()
install(EXPORT DinkelTargets NAMESPACE Dinkel:: DESTINATION lib/cmake/Dinkel)
install(FILES cmake/DinkelConfig.cmake cmake/DinkelSuites.cmake
  "${PROJECT_BINARY_DIR}/DinkelConfigVersion.cmake" DESTINATION lib/cmake/Dinkel)
install(DIRECTORY suites/regressions DESTINATION share/dinkel)
install(FILES framework/engine/process/dinkel_adapter.py DESTINATION share/dinkel/python)
install(FILES LICENSE DESTINATION share/doc/dinkel)
install(DIRECTORY docs/ DESTINATION share/doc/dinkel)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME dinkel)
set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/[.]git(/|$)" "^${PROJECT_SOURCE_DIR}/(build[^/]*|dinkel-out)/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
