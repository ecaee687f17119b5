format: 1
id: wrong-result-9294e0f66c
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/2100
steps:
  - CREATE INDEX FOR ()-[r:A]-() ON (r.a)
  - "CREATE ()-[:A {a: 1}]->()"
  - "MATCH ()-[:A {a: 1}]-() RETURN 0"
kind: wrong-result
oracle: model
signature: missing rows with create-index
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
seed: 230
profile: default
end: finding
