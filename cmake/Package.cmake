# What other projects see: the same three targets whether Dinkel is installed or built with them.
add_executable(Dinkel::dinkel ALIAS dinkel)
add_executable(Dinkel::bisect ALIAS dinkel-bisect)

# A parent project's install and packages are its own.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set_target_properties(dinkel-bisect PROPERTIES EXPORT_NAME bisect)
set_target_properties(dinkel-suite PROPERTIES EXPORT_NAME suite)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(DinkelConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(TARGETS dinkel dinkel-bisect dinkel-suite EXPORT DinkelTargets RUNTIME DESTINATION bin)
install(EXPORT DinkelTargets NAMESPACE Dinkel:: DESTINATION lib/cmake/Dinkel)
install(FILES cmake/DinkelConfig.cmake cmake/DinkelSuites.cmake
  "${PROJECT_BINARY_DIR}/DinkelConfigVersion.cmake" DESTINATION lib/cmake/Dinkel)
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
