format: 2
id: wrong-result-3e0e6258a0
state: intended
issue: ""
alias_of: wrong-result-c891ca0cbd
steps:
  - RETURN toIntegerList([])
kind: wrong-result
oracle: model
signature: other values with tointegerlist()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[]] is missing from rows 1 to 1."
  expected: "[]"
  actual: "null"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+8827d1da0d075eac
dinkel: 0.1.0
signer: 2
seed: 49
profile: default
end: finding
