format: 2
id: wrong-result-ec96244ec3
state: open
issue: ""
alias_of: wrong-result-81cb4a4423
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - WITH 0 AS a CREATE (:A)
kind: wrong-result
oracle: model
signature: stored graph with create, create-table, with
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
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000076
profile: default
end: finding
