foreach(engine IN ITEMS falkordb age ladybug neo4j)
  dinkel_test(pasted_scripts_${engine}
    COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/paste_test.py" $<TARGET_FILE:dinkel>
      "${Dinkel_SOURCE_DIR}/suites/regressions/${engine}"
    LABELS integration slow ${engine})
endforeach()
dinkel_test(pasted_scripts_verdict
  COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/verdict_test.py" LABELS unit)
