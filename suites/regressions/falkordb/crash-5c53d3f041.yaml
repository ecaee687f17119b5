format: 3
id: crash-5c53d3f041
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/1458
needs:
  - --compact
steps:
  - RETURN [a IN [0] | max(0)]
kind: crash
oracle: error
signature: in _ResultSet_CompactReplyWithSIValue
vague: false
message: Assertion '"Unhandled value type" && false' failed
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 1005986
profile: default
frames:
  - _ResultSet_CompactReplyWithSIValue
  - _ResultSet_CompactReplyWithSIValue
  - ResultSet_EmitCompactRow
  - ResultSet_Reply
  - _ExecuteQuery
  - thread_do
end: finding
