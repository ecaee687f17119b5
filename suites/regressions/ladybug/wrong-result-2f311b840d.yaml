format: 2
id: wrong-result-2f311b840d
state: open
issue: ""
alias_of: wrong-result-81cb4a4423
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE (:A), (:A)
  - MATCH () WITH DISTINCT 0 AS a RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with distinct
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 2."
  expected: 0
  actual: |
    0
    0

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 ed044b78f6912f94
dinkel: 0.1.0
signer: 1
seed: 777854
profile: default
end: finding
