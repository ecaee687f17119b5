format: 2
id: wrong-result-c4778f9948
state: open
issue: ""
alias_of: wrong-result-97757557ba
steps:
  - RETURN 0 / 0.0 AS a UNION RETURN 0 / 0.0 AS a
kind: wrong-result
oracle: model
signature: extra rows with non-finite, union
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 2."
  expected: NaN
  actual: |
    NaN
    NaN

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 900005
profile: default
end: finding
