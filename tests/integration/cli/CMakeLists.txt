dinkel_test_program(integration_cli dinkel_findings nlohmann_json::nlohmann_json)
add_dependencies(integration_cli dinkel dinkel-suite)
dinkel_test(integration_cli COMMAND integration_cli --gtest_filter=-Ladybug*:Age*:Neo4j*
  LABELS integration falkordb)
dinkel_test(integration_cli_ladybug COMMAND integration_cli --gtest_filter=Ladybug*
  LABELS integration ladybug)
dinkel_test(integration_cli_age COMMAND integration_cli --gtest_filter=Age* LABELS integration age)
dinkel_test(integration_cli_neo4j COMMAND integration_cli --gtest_filter=Neo4j*
  LABELS integration neo4j)
