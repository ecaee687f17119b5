format: 1
id: wrong-result-9a0211ee09
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE (:A)
  - MATCH ()-[*0]-() RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with variable-length
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000520
profile: default
end: finding
