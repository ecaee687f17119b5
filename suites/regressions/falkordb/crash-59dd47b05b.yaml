format: 1
id: crash-59dd47b05b
state: fixed
issue: ""
steps:
  - CREATE ()<-[a:A]-(b) DELETE b RETURN startNode(a)
kind: crash
oracle: error
signature: in GraphEntity_GetAttributes
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 11160
profile: default
fixed_by:
  release: 4.18.3
frames:
  - GraphEntity_GetAttributes
  - _ResultSet_CompactReplyWithProperties
  - _ResultSet_CompactReplyWithSIValue
  - ResultSet_EmitCompactRow
  - ResultSet_Reply
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
