format: 2
id: crash-61739bc489
state: open
issue: ""
alias_of: crash-0002c0c765
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "MATCH (:A {a: all(a IN [] WHERE a)}) RETURN 0"
kind: crash
oracle: error
signature: in AR_ALL
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 5002925
profile: default
frames:
  - AR_ALL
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
