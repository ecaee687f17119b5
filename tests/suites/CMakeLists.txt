set(regressions "${Dinkel_SOURCE_DIR}/suites/regressions")

# The sizes give each engine about 15 seconds of fuzzing.
dinkel_add_fuzz_suite(NAME fuzz_falkordb ENGINE falkordb CASES 2000 SHARDS 2
  REGRESSIONS "${regressions}")
dinkel_add_fuzz_suite(NAME fuzz_ladybug ENGINE ladybug CASES 300 SHARDS 2
  REGRESSIONS "${regressions}")
dinkel_add_fuzz_suite(NAME fuzz_neo4j ENGINE neo4j CASES 60 REGRESSIONS "${regressions}")
# AGE's package moves, and a version with other bugs must not fail our own tests.
dinkel_add_fuzz_suite(NAME fuzz_age ENGINE age CASES 400 SHARDS 2 REGRESSIONS "${regressions}"
  ONLY_RECORDED_VERSION)

foreach(engine IN ITEMS falkordb ladybug neo4j)
  dinkel_add_regression_suite(NAME regression_${engine} ENGINE ${engine} DIRECTORY "${regressions}")
endforeach()
dinkel_add_regression_suite(NAME regression_age ENGINE age DIRECTORY "${regressions}"
  ONLY_RECORDED_VERSION)
