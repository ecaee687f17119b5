format: 1
id: crash-8fbd94b2f7
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/2362
steps:
  - "CREATE (a {a: true}) REMOVE a.a, a.a"
kind: crash
oracle: error
signature: in EvalEntityUpdates
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 3389
profile: default
frames:
  - EvalEntityUpdates
  - UpdateConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
