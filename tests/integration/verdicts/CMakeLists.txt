dinkel_test_program(integration_verdicts dinkel_oracles)
foreach(engine falkordb ladybug age neo4j)
  dinkel_test(verdicts_${engine} COMMAND integration_verdicts "--gtest_filter=*.On_${engine}"
    LABELS integration ${engine})
endforeach()
