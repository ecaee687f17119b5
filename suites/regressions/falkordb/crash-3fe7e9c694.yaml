format: 1
id: crash-3fe7e9c694
state: open
issue: ""
steps:
  - CREATE (:A)
  - MATCH (a)--(b) OPTIONAL MATCH (b)-[*]-(a:A)--() RETURN *
kind: crash
oracle: error
signature: in _GraphContext_GetLabelID
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 3704
profile: default
frames:
  - _GraphContext_GetLabelID
  - GraphContext_GetSchema
  - buildMatchOpTree
  - ExecutionPlan_PopulateExecutionPlan
  - ExecutionPlan_BuildOpsFromPath
  - buildMatchOpTree
  - ExecutionPlan_PopulateExecutionPlan
  - ExecutionPlan_FromTLS_AST
  - ExecutionCtx_FromQuery
  - _query
  - thread_do
end: finding
