format: 2
id: crash-7901303150
state: open
issue: ""
alias_of: crash-8fbd94b2f7
steps:
  - "MERGE (a) SET a = {a: 0} REMOVE a.a, a.a"
kind: crash
oracle: error
signature: in EffectsBuffer_AddEntityRemoveAttributeEffect
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 648
profile: default
frames:
  - EffectsBuffer_AddEntityRemoveAttributeEffect
  - _WriteUpdatesToEffectsBuffer
  - EvalEntityUpdates
  - UpdateConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
