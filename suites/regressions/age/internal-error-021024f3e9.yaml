format: 1
id: internal-error-021024f3e9
state: open
issue: ""
steps:
  - WITH 0 AS a RETURN all(c IN [b IN [] | a] WHERE true)
kind: internal-error
oracle: error
signature: in query_planner
vague: false
message: failed to construct the join relation
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 124
profile: default
frames:
  - query_planner
end: finding
