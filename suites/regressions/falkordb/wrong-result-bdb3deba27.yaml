format: 1
id: wrong-result-bdb3deba27
state: fixed
issue: ""
steps:
  - WITH null AS a RETURN a {}
kind: wrong-result
oracle: model
signature: other values with map-projection
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: "{}"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 242
profile: default
fixed_by:
  release: 4.18.3
end: finding
