# The long runs behind the figures in docs/results.md.

function(dinkel_figure name engine script)
  dinkel_test(${name} LABELS slow ${engine}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}" $<TARGET_FILE:dinkel> ${ARGN})
endfunction()

# Arguments: engine, cases, and the least clauses, dependencies and validity.
dinkel_figure(paper_profile_falkordb falkordb paper_profile falkordb 5000 24 31 0.95)
dinkel_figure(paper_profile_neo4j neo4j paper_profile neo4j 1000 24 31 0.92)
dinkel_figure(paper_profile_age age paper_profile age 1000 17 16 0.92)
dinkel_figure(paper_profile_ladybug ladybug paper_profile ladybug 1000 17 16 0.92)

# Arguments: engine, and the least clauses, validity and liveness. AGE refuses plans that run a
# write twice, and its own wrong results drop rows.
dinkel_figure(deep_profile_falkordb falkordb deep_profile falkordb 24 0.99 0.8)
dinkel_figure(deep_profile_neo4j neo4j deep_profile neo4j 24 0.99 0.8)
dinkel_figure(deep_profile_age age deep_profile age 17 0.92 0.6)
dinkel_figure(deep_profile_ladybug ladybug deep_profile ladybug 17 0.98 0.8)

dinkel_figure(model_against_neo4j neo4j model_against_neo4j)
dinkel_figure(no_false_alarm "" no_false_alarm)
dinkel_figure(five_minutes_falkordb falkordb five_minutes)
dinkel_figure(flat_memory falkordb flat_memory)

foreach(engine IN ITEMS falkordb neo4j age ladybug)
  dinkel_figure(ten_minutes_${engine} ${engine} ten_minutes ${engine})
endforeach()

dinkel_figure(paper_bugs_neo4j neo4j paper_bugs)
dinkel_figure(same_cases_from_clang "" same_cases_from_clang)
