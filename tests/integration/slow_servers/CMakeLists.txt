# Tests of ../engine that each need another server or a registry. They are disabled there.
foreach(engine IN ITEMS neo4j age)
  dinkel_test(slow_${engine} LABELS slow
    COMMAND integration_engine --gtest_also_run_disabled_tests "--gtest_filter=${engine}_Slow.*")
endforeach()
