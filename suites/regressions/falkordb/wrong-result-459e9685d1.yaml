format: 2
id: wrong-result-459e9685d1
state: open
issue: ""
alias_of: wrong-result-2808ebf9be
steps:
  - "RETURN duration({seconds: -1}) - duration({months: 1})"
kind: wrong-result
oracle: model
signature: other values with -, duration(), map-literal, temporal
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [duration('P-1MT-1S')] is missing from rows 1 to 1."
  expected: duration('P-1MT-1S')
  actual: duration('P-30DT-1S')
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 595
profile: default
end: finding
