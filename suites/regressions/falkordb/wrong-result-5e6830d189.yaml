format: 1
id: wrong-result-5e6830d189
state: open
issue: ""
steps:
  - "UNWIND [0, 1] AS a CREATE (:A {a: 'a' + a})"
  - CREATE INDEX FOR (n:A) ON (n.a)
  - MATCH (a) WITH * MATCH (b:A) WHERE b.a < a.a RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with +, <, create-index
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 4."
  expected: 0
  actual: |
    0
    0
    0
    0

reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 7e201831071b5148
dinkel: 0.1.0
signer: 2
seed: 727
profile: sweep
end: finding
