format: 3
id: wrong-result-3d2bc44494
state: open
issue: ""
alias_of: wrong-result-f8e6eb737d
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "CREATE (:A {a: 0})"
  - :reopen
  - MATCH (a:A) WHERE a.a = 0 RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with :reopen, =, create-index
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
build_id: 4.22.1 8e3015445a950808
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 700239
profile: history
end: finding
