format: 1
id: wrong-result-8da73a37db
state: open
issue: ""
steps:
  - "RETURN {a: 0, b: 0} IN [{a: 0, b: []}]"
kind: wrong-result
oracle: model
signature: other values with in, map-literal
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [false] is missing from rows 1 to 1."
  expected: false
  actual: true
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 3530
profile: default
end: finding
