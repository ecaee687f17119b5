format: 3
id: wrong-result-b2d5cc651d
state: intended
issue: ""
note: FalkorDB's tests expect a row where a lone node of a pattern is bound to null.
steps:
  - WITH null AS a MATCH (a) RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with match, with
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
build_id: 4.22.1 035c03982c87fea3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 905228
profile: default
end: finding
