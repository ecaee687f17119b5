dinkel_test_program(integration_engine dinkel_engine PkgConfig::RE2 yaml-cpp::yaml-cpp)
add_dependencies(integration_engine planted_engine_all_bugs)

# One test for each file in facts/: the contract, and the suites named <engine>_*.
file(GLOB fact_files CONFIGURE_DEPENDS facts/*.yaml)
set(engine_filters "")
foreach(fact_file IN LISTS fact_files)
  cmake_path(GET fact_file STEM engine)
  set(filter "*/${engine}:${engine}_*")
  string(APPEND engine_filters ":${filter}")
  dinkel_test(contract_${engine} COMMAND integration_engine "--gtest_filter=${filter}"
    LABELS integration ${engine})
endforeach()
dinkel_test(integration_engine COMMAND integration_engine "--gtest_filter=-${engine_filters}"
  LABELS integration process)
