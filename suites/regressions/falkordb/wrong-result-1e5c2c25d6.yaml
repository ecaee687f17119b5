format: 1
id: wrong-result-1e5c2c25d6
state: fixed
issue: ""
steps:
  - RETURN [()--() WHERE false | 0]
kind: wrong-result
oracle: model
signature: missing rows with exists-subquery
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: "[]"
  actual: nothing
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 205
profile: default
fixed_by:
  release: 4.22.1
end: finding
