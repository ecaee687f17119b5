dinkel_test(mutants
  COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/mutants_test.py" $<TARGET_FILE:dinkel>
  LABELS integration falkordb)
