format: 1
id: internal-error-209c30d269
state: open
issue: ""
steps:
  - WITH 0 AS a WITH * WHERE ({})-[*]-() RETURN 0
kind: internal-error
oracle: error
signature: in transform_cypher_node
vague: false
message: variable `_age_default_vle_function_start_var_1` does not exist
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 44
profile: default
frames:
  - transform_cypher_node
end: finding
