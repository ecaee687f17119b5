format: 1
id: wrong-result-5397ebd19e
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/297
steps:
  - CREATE CONSTRAINT FOR (n:A) REQUIRE n.a IS UNIQUE
  - "CREATE (:A {a: true})"
  - MATCH (a:A) WHERE a.a >= 0 RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with <, create-constraint
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 0 rows but got 1."
  expected: nothing
  actual: 0
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 418
profile: default
end: finding
