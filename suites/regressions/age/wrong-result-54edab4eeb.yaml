format: 3
id: wrong-result-54edab4eeb
state: open
issue: ""
needs:
  - autovacuum = off
steps:
  - "CREATE (:A {a: 0})"
  - CREATE INDEX FOR (n:A) ON (n.a)
  - MATCH (a) WHERE a.a >= 0 RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with <, create-index
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
dinkel: 0.1.0
signer: 2
seed: 5
profile: history
end: finding
