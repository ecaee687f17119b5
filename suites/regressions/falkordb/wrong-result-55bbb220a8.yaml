format: 2
id: wrong-result-55bbb220a8
state: open
issue: ""
alias_of: wrong-result-9294e0f66c
steps:
  - "CREATE ()-[:A {a: 'a'}]->()"
  - CREATE INDEX FOR ()-[r:A]-() ON (r.a)
  - MATCH ()-[a:A]-() WHERE a.a > '' RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with <, create-index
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
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 5001950
profile: default
end: finding
