format: 3
id: wrong-result-705305b9f0
state: open
issue: ""
steps:
  - "CREATE ({a: 2}), ({b: 2.0})"
  - MATCH (a), (b) WHERE a.a = b.b RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with =
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+e8b638295caa9b70
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 2
profile: default
end: finding
