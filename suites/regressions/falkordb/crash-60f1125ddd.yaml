format: 1
id: crash-60f1125ddd
state: open
issue: ""
steps:
  - RETURN percentileDisc(DISTINCT 0, 0)
kind: crash
oracle: error
signature: in AR_EXP_ReduceToScalar
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 377
profile: default
frames:
  - AR_EXP_ReduceToScalar
  - AR_EXP_ReduceToScalar
  - AR_EXP_ReduceToScalar
  - AR_EXP_FromASTNode
  - _BuildProjectionExpressions
  - buildReturnOps
  - ExecutionPlan_PopulateExecutionPlan
  - ExecutionPlan_FromTLS_AST
  - ExecutionCtx_FromQuery
  - _query
  - thread_do
end: finding
