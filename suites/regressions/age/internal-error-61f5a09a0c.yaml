format: 2
id: internal-error-61f5a09a0c
state: open
issue: ""
alias_of: wrong-result-18224c0e47
steps:
  - MATCH (a) WITH a AS b MATCH (b) RETURN 0
kind: internal-error
oracle: error
signature: "well formed, but: variable _ already exists"
vague: true
message: variable 'b' already exists
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 607
profile: default
frames:
  - transform_cypher_node
end: finding
