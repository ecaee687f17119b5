format: 3
id: wrong-result-709141cc45
state: intended
issue: ""
note: "The tests of FalkorDB's C tree expect a day of the quarter that is off. Those of its Rust tree expect the right one."
steps:
  - "RETURN localdatetime({year: 0, week: 10}).dayOfQuarter"
kind: wrong-result
oracle: model
signature: other values with localdatetime(), map-literal, temporal
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [66] is missing from rows 1 to 1."
  expected: 66
  actual: 65
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 aa55761442e7ecc3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 801683
profile: default
end: finding
