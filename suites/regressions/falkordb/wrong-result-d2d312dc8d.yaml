format: 2
id: wrong-result-d2d312dc8d
state: open
issue: ""
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "CREATE (:A {a: 'B'})"
  - MATCH (a:A) WHERE a.a >= 'a' RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with <, create-index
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
end: finding
