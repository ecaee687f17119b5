format: 2
id: wrong-result-39bfb69c2c
state: open
issue: ""
alias_of: wrong-result-daf3cae388
steps:
  - RETURN -9223372036854775807 < 2
kind: wrong-result
oracle: model
signature: other values with <, large-number
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [true] is missing from rows 1 to 1."
  expected: true
  actual: false
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 256
profile: default
end: finding
