format: 4
id: wrong-result-6dee811e49
state: open
issue: ""
alias_of: wrong-result-61c861f2a4
steps:
  - CALL { RETURN 0 AS a } CALL { CREATE () } WITH * WHERE a = 1 RETURN 0
kind: wrong-result
oracle: model
signature: stored graph with =, call-subquery
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 nodes but got 0."
  expected: ()
  actual: nothing
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 2810
profile: default
end: finding
