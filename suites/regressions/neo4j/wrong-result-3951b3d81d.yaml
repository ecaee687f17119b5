format: 1
id: wrong-result-3951b3d81d
state: fixed
issue: ""
steps:
  - OPTIONAL MATCH ()-[a]-() RETURN [a] AS b ORDER BY b LIMIT 1
kind: wrong-result
oracle: model
signature: other values with limit, optional-match, order-by
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[null]] is missing from rows 1 to 1."
  expected: "[null]"
  actual: "null"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1
dinkel: 0.1.0
signer: 1
seed: 103376
profile: deep
fixed_by:
  release: 2026.10.2
end: finding
