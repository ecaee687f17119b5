format: 1
id: wrong-result-0e797ae5de
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/647
steps:
  - "CREATE ()-[:A {a: ''}]->()"
  - CREATE INDEX FOR ()-[r:A]-() ON (r.a)
  - MATCH ()-[a:A]-() WHERE a.a = '' RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with =, create-index
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 0."
  expected: |
    0
    0

  actual: nothing
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 1001092
profile: default
end: finding
