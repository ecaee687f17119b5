format: 1
id: crash-0002c0c765
state: open
issue: ""
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - MATCH (a:A) WHERE a.a = [b IN [] | 0] RETURN 0
kind: crash
oracle: error
signature: in AR_LIST_COMPREHENSION
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 219
profile: default
frames:
  - AR_LIST_COMPREHENSION
  - _AR_EXP_EvaluateFunctionCall
  - AR_EXP_Evaluate
  - Index_BuildQueryTree
  - IndexScanConsume
  - ProjectConsume
  - ResultsConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - thread_do
end: finding
