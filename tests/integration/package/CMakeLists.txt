function(dinkel_package_test name)
  dinkel_test(package_${name} LABELS ${ARGN}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/package_test" ${name} "${Dinkel_BINARY_DIR}")
endfunction()

dinkel_package_test(tarball integration falkordb)
dinkel_package_test(subproject integration)
dinkel_package_test(fetch_content slow falkordb)
