format: 1
id: wrong-result-930738aa75
state: open
issue: ""
steps:
  - RETURN [][0..null]
kind: wrong-result
oracle: model
signature: other values with slice
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: "[]"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1000770
profile: default
end: finding
