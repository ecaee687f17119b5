dinkel_test(report_in_browser
  COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/page_test.py" $<TARGET_FILE:dinkel>
  LABELS integration slow)
