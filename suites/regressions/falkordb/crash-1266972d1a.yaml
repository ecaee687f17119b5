format: 1
id: crash-1266972d1a
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/1466
steps:
  - MATCH () WITH * WHERE ()--() XOR true RETURN 0
kind: crash
oracle: error
signature: in HashTableElemCount
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 105
profile: default
frames:
  - HashTableElemCount
  - ExecutionPlanAwareness_RemoveAwareness
  - ExecutionPlan_PushBelow
  - ExecutionPlan_ReplaceOp
  - ExecutionPlan_ReduceFilterToApply
  - ExecutionPlan_PlaceFilterOps
  - ExecutionPlan_FromTLS_AST
  - ExecutionCtx_FromQuery
  - _query
  - thread_do
end: finding
