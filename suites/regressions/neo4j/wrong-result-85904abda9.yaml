format: 1
id: wrong-result-85904abda9
state: open
issue: ""
steps:
  - RETURN range(2, 4, -3)
kind: wrong-result
oracle: model
signature: other values with range()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[]] is missing from rows 1 to 1."
  expected: "[]"
  actual: "[2]"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1
dinkel: 0.1.0
signer: 1
seed: 105683
profile: deep
end: finding
