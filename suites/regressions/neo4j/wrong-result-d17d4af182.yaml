format: 1
id: wrong-result-d17d4af182
state: open
issue: ""
steps:
  - "CREATE ({a: 1}) CREATE (a) MERGE ({a: 1}) ON MATCH SET a.a = 1 RETURN *"
kind: wrong-result
oracle: model
signature: extra rows with merge, merge-action, set-property
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 2."
  expected: "({a: 1})"
  actual: |
    ({a: 1})
    ({a: 1})

reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 51
profile: deep
end: finding
