format: 1
id: wrong-result-69ec4f1edb
state: open
issue: ""
steps:
  - CREATE ()-[:A]->() WITH * MATCH (a) DETACH DELETE a CREATE (:B) RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with delete
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 3."
  expected: |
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
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1003586
profile: default
end: finding
