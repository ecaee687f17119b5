format: 3
id: wrong-result-585b227eb3
state: open
issue: ""
alias_of: wrong-result-61c861f2a4
steps:
  - WITH 0 AS a CALL { CREATE () } WITH * WHERE 0 <> a RETURN 0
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
build_id: 4.22.1 aa55761442e7ecc3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 808830
profile: default
end: finding
