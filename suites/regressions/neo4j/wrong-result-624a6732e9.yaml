format: 1
id: wrong-result-624a6732e9
state: open
issue: ""
steps:
  - "CREATE ()-[:A {a: []}]->()"
  - CREATE INDEX FOR ()-[r:A]-() ON (r.a)
  - MATCH ()-[a:A]-() WHERE a.a <= [0] RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with <, create-index
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 0."
  expected: |
    0
    0

  actual: nothing
reduced: true
replays: always
engine: neo4j
engine_version: 2026.10.2
build_id: 2026.10.2+84be765cbfc96a2b
dinkel: 0.1.0
signer: 2
seed: 900335
profile: default
end: finding
