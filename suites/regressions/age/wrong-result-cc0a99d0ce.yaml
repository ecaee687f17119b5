format: 1
id: wrong-result-cc0a99d0ce
state: open
issue: ""
steps:
  - CREATE (a)-[:A]->(), ()-[:A]->(a)
  - MATCH ()-[a]-() DELETE a RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with delete
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 4 rows but got 3."
  expected: |
    0
    0
    0
    0

  actual: |
    0
    0
    0

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
dinkel: 0.1.0
signer: 2
seed: 113
profile: default
end: finding
