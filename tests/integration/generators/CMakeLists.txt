dinkel_test_program(sweep_plans dinkel_generators dinkel_engine)
dinkel_test(sweep_plans_falkordb COMMAND sweep_plans --gtest_filter=*/falkordb
  LABELS integration falkordb)
foreach(engine IN ITEMS age ladybug neo4j)
  dinkel_test(sweep_plans_${engine} COMMAND sweep_plans --gtest_filter=*/${engine}
    LABELS slow ${engine})
endforeach()
