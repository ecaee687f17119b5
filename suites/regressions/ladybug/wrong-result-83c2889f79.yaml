format: 1
id: wrong-result-83c2889f79
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE (:A) WITH 0 AS a WHERE false RETURN 0
kind: wrong-result
oracle: model
signature: stored graph with create, create-table, where, with
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 nodes but got 0."
  expected: (:A)
  actual: nothing
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 801082
profile: default
end: finding
