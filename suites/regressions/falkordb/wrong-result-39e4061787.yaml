format: 2
id: wrong-result-39e4061787
state: open
issue: ""
alias_of: internal-error-adbd4c6a32
steps:
  - CREATE (:A) RETURN 0 AS a UNION MATCH (:A) RETURN null AS a
kind: wrong-result
oracle: model
signature: missing rows with union
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 1."
  expected: |
    0
    null

  actual: 0
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 3297
profile: default
end: finding
