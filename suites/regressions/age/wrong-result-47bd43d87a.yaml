format: 2
id: wrong-result-47bd43d87a
state: open
issue: ""
alias_of: wrong-result-81390f0011
steps:
  - CREATE () WITH count(*) AS a UNWIND 0 AS b MATCH () RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with aggregate
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1010451
profile: default
end: finding
