format: 2
id: crash-3a12886e3d
state: open
issue: ""
alias_of: crash-1266972d1a
steps:
  - CALL db.labels() YIELD label WHERE true XOR ()--()
kind: crash
oracle: error
signature: in HashTableAddRaw
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 186816
profile: default
frames:
  - HashTableAddRaw
  - HashTableAdd
  - ExecutionPlanAwareness_PropagateAwareness
  - ExecutionPlan_PushBelow
  - ExecutionPlan_ReplaceOp
  - ExecutionPlan_ReduceFilterToApply
  - ExecutionPlan_PlaceFilterOps
  - buildCallOp
  - ExecutionPlan_PopulateExecutionPlan
  - ExecutionPlan_FromTLS_AST
  - ExecutionCtx_FromQuery
  - _query
  - thread_do
end: finding
