dinkel_test(mutants
  COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/mutants_test.py" $<TARGET_FILE:dinkel>
  LABELS integration falkordb)

function(dinkel_gate_test name labels script)
  dinkel_test(${name} LABELS ${labels}
    COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}" $<TARGET_FILE:dinkel> ${ARGN})
endfunction()

dinkel_gate_test(coverage_falkordb "integration;falkordb" coverage_test.py)
dinkel_gate_test(spoiled_three "integration;falkordb" spoiled_test.py quick)
dinkel_gate_test(spoiled_all "slow;falkordb" spoiled_test.py all)

# Arguments: the release, runs of each variant, and cases in a run.
dinkel_gate_test(harmless_once "integration;falkordb" harmless_test.py falkordb@4.16.3 1 150)
dinkel_gate_test(harmless_falkordb "slow;falkordb" harmless_test.py falkordb@4.16.3 20 150)
dinkel_gate_test(harmless_age "slow;age" harmless_test.py age@1.8.0 20 30)
dinkel_gate_test(harmless_ladybug "slow;ladybug" harmless_test.py ladybug@0.22.0 20 30)
dinkel_gate_test(harmless_neo4j "slow;neo4j" harmless_test.py neo4j@2026.10.2 20 15)
