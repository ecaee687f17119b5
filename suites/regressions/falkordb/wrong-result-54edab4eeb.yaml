format: 2
id: wrong-result-54edab4eeb
state: open
issue: ""
alias_of: wrong-result-d2d312dc8d
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "CREATE (:A {a: 'é'})"
  - MATCH (a:A) WHERE a.a >= 'a' RETURN 0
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
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 353
profile: default
end: finding
