format: 2
id: crash-720ca2b896
state: open
issue: ""
alias_of: crash-0002c0c765
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "RETURN (:A {a: none(a IN [] WHERE true)})--()"
kind: crash
oracle: error
signature: in AR_NONE
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 282267
profile: default
frames:
  - AR_NONE
  - _AR_EXP_EvaluateFunctionCall
  - AR_EXP_Evaluate
  - Index_BuildQueryTree
  - IndexScanConsume
  - CondTraverseConsume
  - AggregateConsume
  - ProjectConsume
  - ResultsConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - thread_do
end: finding
