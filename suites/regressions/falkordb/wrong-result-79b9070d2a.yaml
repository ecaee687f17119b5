format: 2
id: wrong-result-79b9070d2a
state: open
issue: ""
alias_of: wrong-result-797f2d105d
steps:
  - RETURN toBooleanList([4294967296])
kind: wrong-result
oracle: model
signature: other values with large-number, tobooleanlist()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[true]] is missing from rows 1 to 1."
  expected: "[true]"
  actual: "[false]"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 23587
profile: default
end: finding
