format: 1
id: crash-5a4937d633
state: fixed
issue: ""
steps:
  - OPTIONAL MATCH (a)--(b) WITH * MATCH (a), (b) RETURN 0
kind: crash
oracle: error
signature: in CartesianProductConsume
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 4561
profile: default
fixed_by:
  release: 4.22.1
frames:
  - CartesianProductConsume
  - ApplyConsume
  - ProjectConsume
  - ResultsConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - thread_do
end: finding
