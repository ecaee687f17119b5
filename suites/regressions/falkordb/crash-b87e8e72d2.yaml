format: 1
id: crash-b87e8e72d2
state: fixed
issue: ""
steps:
  - CREATE ()-[:A]->() WITH 0 AS a, 0 AS b UNWIND 0 AS c CALL { WITH * WITH 0 AS d, 0 AS e WHERE ()--() RETURN 0 AS f } RETURN *
kind: crash
oracle: error
signature: in Record_length
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 5004899
profile: default
fixed_by:
  release: 4.22.1
frames:
  - raxSize
  - Record_length
  - Record_FreeEntries
  - ObjectPool_DeleteItem
  - OpBase_DeleteRecord
  - CondTraverseReset
  - _OpBase_PropagateReset
  - OpBase_PropagateReset
  - SemiApplyConsume
  - ApplyConsume
  - ProjectConsume
  - ResultsConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
