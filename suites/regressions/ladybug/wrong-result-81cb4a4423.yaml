format: 1
id: wrong-result-81cb4a4423
state: open
issue: ""
steps:
  - WITH 0 AS a LIMIT 0 RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with limit
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 0 rows but got 1."
  expected: nothing
  actual: 0
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000401
profile: default
end: finding
