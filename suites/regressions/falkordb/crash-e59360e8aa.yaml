format: 1
id: crash-e59360e8aa
state: fixed
issue: ""
steps:
  - "UNWIND [0, 0] AS a MERGE (b)-[:A {a: 0}]-() ON MATCH SET b:B"
kind: crash
oracle: error
signature: in Record_GetType
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 101
profile: default
fixed_by:
  release: 4.18.3
frames:
  - Record_GetType
  - EvalEntityUpdates
  - MergeConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
