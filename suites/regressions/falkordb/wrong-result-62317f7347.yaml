format: 2
id: wrong-result-62317f7347
state: open
issue: ""
alias_of: wrong-result-daf3cae388
steps:
  - UNWIND [9223372036854775807, -1] AS a RETURN max(a)
kind: wrong-result
oracle: model
signature: other values with aggregate, large-number
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [9223372036854775807] is missing from rows 1 to 1."
  expected: 9223372036854775807
  actual: -1
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 941
profile: default
end: finding
