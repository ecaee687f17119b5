format: 2
id: wrong-result-6d64209f3b
state: open
issue: ""
alias_of: wrong-result-5397ebd19e
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "CREATE (:A {a: false})"
  - MATCH (a:A) WHERE a.a IN [0] RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with create-index, in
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
build_id: 4.22.1 7e201831071b5148
dinkel: 0.1.0
signer: 2
seed: 966
profile: default
end: finding
