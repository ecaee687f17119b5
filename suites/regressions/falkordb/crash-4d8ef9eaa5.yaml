format: 1
id: crash-4d8ef9eaa5
state: fixed
issue: ""
steps:
  - CALL { CREATE ()-[:A]->()-[:A]->() RETURN 0 AS a UNION RETURN [()--() WHERE ()--() | 0] AS a } RETURN 0
kind: crash
oracle: error
signature: in _traverse
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 1036
profile: default
fixed_by:
  release: 4.22.1
frames:
  - _traverse
  - CondTraverseConsume
  - SemiApplyConsume
  - JoinConsume
  - DistinctConsume
  - ApplyConsume
  - EagerConsume
  - ProjectConsume
  - ResultsConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
