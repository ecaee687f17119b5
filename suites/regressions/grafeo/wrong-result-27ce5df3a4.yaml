format: 4
id: wrong-result-27ce5df3a4
state: open
issue: ""
note: "The sum of no values is null, not 0."
deviation: empty-sum-is-null
steps:
  - RETURN sum(null)
kind: wrong-result
oracle: model
signature: other values with aggregate
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [0] is missing from rows 1 to 1."
  expected: 0
  actual: "null"
reduced: true
replays: always
engine: grafeo
engine_version: 0.6.0
build_id: 0.6.0 d264fe85636e66aa
dinkel: 0.1.0
signer: 3
seed: 50
profile: default
end: finding
