format: 1
id: wrong-result-40570e7734
state: open
issue: ""
steps:
  - CREATE ()-[:A]->()
  - RETURN 0 AS a UNION MATCH () RETURN asin(1.5) AS a
kind: wrong-result
oracle: model
signature: extra rows with asin(), union
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 3."
  expected: |
    0
    NaN

  actual: |
    0
    NaN
    NaN

reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1
dinkel: 0.1.0
signer: 1
seed: 112512
profile: deep
end: finding
