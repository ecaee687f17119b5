format: 1
id: wrong-result-5a9075048e
state: open
issue: ""
steps:
  - "CREATE (a {a: CASE 0 WHEN 0 THEN 0 END}) RETURN *"
kind: wrong-result
oracle: model
signature: other values with case
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [({a: 0})] is missing from rows 1 to 1."
  expected: "({a: 0})"
  actual: "0, ({a: 0})"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1
dinkel: 0.1.0
signer: 1
seed: 102784
profile: deep
end: finding
