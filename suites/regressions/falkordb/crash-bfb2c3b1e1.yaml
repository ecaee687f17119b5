format: 3
id: crash-bfb2c3b1e1
state: open
issue: ""
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "CREATE ({a: point({latitude: 0, longitude: 0})}) MERGE (a) WITH * MATCH (b:A) WHERE b.a = a.a RETURN 0"
kind: crash
oracle: error
signature: in Query_EvalNode
vague: false
code: SIGSEGV
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 aa55761442e7ecc3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 801608
profile: default
frames:
  - Query_EvalNode
  - QAST_Iterate
  - RediSearch_GetResultsIterator
  - ExecutionPlan_Execute
  - enter_writer_loop
  - _query
end: finding
