format: 1
id: wrong-result-b8b30dbfc5
state: fixed
issue: https://github.com/FalkorDB/FalkorDB/issues/1794
steps:
  - WITH 0 AS a WITH * WHERE null RETURN count(*)
kind: wrong-result
oracle: model
signature: missing rows with aggregate
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 687
profile: default
fixed_by:
  release: 4.22.1
end: finding
