format: 2
id: wrong-result-4e231592fb
state: open
issue: ""
alias_of: internal-error-f80bbc2908
steps:
  - RETURN COLLECT { RETURN 0 }[-1]
kind: wrong-result
oracle: model
signature: other values with exists-subquery, subscript
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [0] is missing from rows 1 to 1."
  expected: 0
  actual: "null"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
seed: 7000668
profile: default
end: finding
