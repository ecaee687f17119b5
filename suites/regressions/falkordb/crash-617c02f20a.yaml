format: 2
id: crash-617c02f20a
state: open
issue: ""
alias_of: crash-0002c0c765
steps:
  - CREATE INDEX FOR ()-[r:A]-() ON (r.a)
  - MATCH ()-[a:A]-() WHERE a.a < any(b IN [] WHERE true) RETURN 0
kind: crash
oracle: error
signature: in AR_ANY
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 94866
profile: default
frames:
  - AR_ANY
  - _AR_EXP_EvaluateFunctionCall
  - AR_EXP_Evaluate
  - Index_BuildQueryTree
  - EdgeIndexScanConsume
  - ProjectConsume
  - ResultsConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - thread_do
end: finding
