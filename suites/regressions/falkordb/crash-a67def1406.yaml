format: 2
id: crash-a67def1406
state: open
issue: ""
alias_of: crash-0002c0c765
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "MERGE (:A {a: reduce(a = 0, b IN [] | 0)})"
kind: crash
oracle: error
signature: in AR_REDUCE
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 5000558
profile: default
frames:
  - AR_REDUCE
  - _AR_EXP_EvaluateFunctionCall
  - AR_EXP_Evaluate
  - Index_BuildQueryTree
  - IndexScanConsume
  - MergeConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
