format: 1
id: wrong-result-0ba7a3f83d
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a INT, b SERIAL PRIMARY KEY)
  - "UNWIND [5, 5] AS a MERGE (:A {a: a}) RETURN 0"
kind: wrong-result
oracle: model
signature: missing rows with merge
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 1."
  expected: |
    0
    0

  actual: 0
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 effcc61ae759d4ea
dinkel: 0.1.0
signer: 2
seed: 17
profile: default
end: finding
