format: 4
id: wrong-result-bd89d1e69c
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/1846
triggers: [call-subquery merge]
steps:
  - CREATE ()
  - UNWIND [0, 0] AS a CALL { MERGE () RETURN 0 AS b } RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with call-subquery, merge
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
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 17
profile: default
end: finding
