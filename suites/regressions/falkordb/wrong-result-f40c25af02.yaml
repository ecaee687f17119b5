format: 2
id: wrong-result-f40c25af02
state: open
issue: ""
alias_of: wrong-result-2808ebf9be
steps:
  - "RETURN localdatetime('2015-07-21T21:40') + duration({days: -1})"
kind: wrong-result
oracle: model
signature: other values with +, duration(), localdatetime(), map-literal, temporal
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [localdatetime('2015-07-20T21:40')] is missing from rows 1 to 1."
  expected: localdatetime('2015-07-20T21:40')
  actual: localdatetime('2015-07-21T21:40')
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 313
profile: default
end: finding
