format: 1
id: crash-7ef84147b1
state: fixed
issue: ""
steps:
  - CREATE (:A)
  - MATCH ()-[a*2]-(:B:A) RETURN a
kind: crash
oracle: error
signature: in AlgebraicExpression_Dest
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 7199
profile: default
fixed_by:
  release: 4.18.3
frames:
  - AlgebraicExpression_Dest
  - costBaseLabelScan
  - Optimizer_RuntimeOptimize
  - ExecutionPlan_PreparePlan
  - _ExecuteQuery
  - thread_do
end: finding
