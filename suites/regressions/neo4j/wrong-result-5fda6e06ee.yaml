format: 2
id: wrong-result-5fda6e06ee
state: open
issue: ""
alias_of: wrong-result-40570e7734
steps:
  - CYPHER 25 CREATE (), () MATCH () RETURN DISTINCT [0][0] * (0 / 0.0)
kind: wrong-result
oracle: model
signature: extra rows with *, distinct, non-finite, subscript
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
engine: neo4j
engine_version: 2026.10.2
build_id: 2026.10.2+84be765cbfc96a2b
dinkel: 0.1.0
signer: 2
seed: 900243
profile: default
end: finding
