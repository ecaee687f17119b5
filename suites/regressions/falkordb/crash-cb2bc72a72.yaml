format: 1
id: crash-cb2bc72a72
state: open
issue: ""
steps:
  - CALL { RETURN 0 AS a UNION MERGE () WITH * CALL { RETURN 0 AS b UNION RETURN 0 AS b } WITH * LIMIT 0 RETURN 0 AS a } RETURN 0
kind: crash
oracle: error
signature: in Record_Get
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 994
profile: default
frames:
  - Record_Get
  - ResultSet_AddRecord
  - ResultsConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
