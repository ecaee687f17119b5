dinkel_unit_tests(dinkel_oracles dinkel_report dinkel_generators dinkel_reduce)
dinkel_test(no_false_alarm_in_histories LABELS slow
  COMMAND "${CMAKE_COMMAND}" -E env DINKEL_PROPERTY_CASES=10000 $<TARGET_FILE:unit_oracles>
    --gtest_filter=Histories.GeneratedOnesRaiseNoFalseAlarm)
