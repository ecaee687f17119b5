format: 2
id: wrong-result-7025c3d71a
state: open
issue: ""
alias_of: wrong-result-399417ccfb
steps:
  - WITH 0 AS a WHERE NOT log10(-1) <= 0 RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with <, log10(), logic
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 2001060
profile: default
end: finding
