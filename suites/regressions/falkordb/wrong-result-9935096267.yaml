format: 3
id: wrong-result-9935096267
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/280
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "CREATE (:A {a: ' 15'})"
  - MATCH (a:A) WHERE a.a = '15' RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with =, create-index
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
build_id: 4.22.1 8e3015445a950808
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 700244
profile: history
end: finding
