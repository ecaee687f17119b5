format: 1
id: crash-b7347a9d12
state: fixed
issue: ""
steps:
  - CREATE INDEX FOR ()-[r:A]-() ON (r.a)
  - "WITH null AS a MATCH (a)-[:A {a: 0}]-() RETURN 0"
kind: crash
oracle: error
signature: in EdgeIndexScanConsumeFromChild
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 1021911
profile: default
fixed_by:
  release: 4.18.3
frames:
  - EdgeIndexScanConsumeFromChild
  - ProjectConsume
  - ResultsConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - thread_do
end: finding
