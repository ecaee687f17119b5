format: 2
id: wrong-result-aa48f90189
state: open
issue: ""
alias_of: wrong-result-81390f0011
steps:
  - UNWIND [0, 0] AS a CREATE () WITH * MATCH () RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with create, match, star, unwind, with
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 4 rows but got 2."
  expected: |
    0
    0
    0
    0

  actual: |
    0
    0

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
dinkel: 0.1.0
signer: 2
seed: 65
profile: default
end: finding
