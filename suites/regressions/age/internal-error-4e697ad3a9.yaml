format: 1
id: internal-error-4e697ad3a9
state: open
issue: ""
steps:
  - MATCH (a) MERGE (a)-[:A]-(a)
kind: internal-error
oracle: error
signature: "well formed, but: multiple labels for variable _ are not supported"
vague: true
message: multiple labels for variable 'a' are not supported
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 1202
profile: default
frames:
  - get_referenced_variable
end: finding
