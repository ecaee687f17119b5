format: 2
id: wrong-result-e3ebbc0cbd
state: open
issue: ""
alias_of: wrong-result-0c683ec4d5
steps:
  - RETURN [null] < [0, 0]
kind: wrong-result
oracle: model
signature: other values with <
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: false
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 565
profile: default
end: finding
