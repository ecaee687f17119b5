format: 2
id: wrong-result-95ad09f6f1
state: open
issue: ""
alias_of: wrong-result-06121fe179
steps:
  - "RETURN date('0001-01-01') < date({year: 2024})"
kind: wrong-result
oracle: model
signature: other values with <, date(), map-literal, temporal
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
seed: 289
profile: default
end: finding
