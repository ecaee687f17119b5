format: 4
id: wrong-result-50e109b83e
state: open
issue: ""
note: "A sort takes the LIMIT that stands behind a DISTINCT."
steps:
  - CREATE ()-[:A]->(), ()-[:A]->()
  - MATCH ()-[a]-() WITH * ORDER BY 0 RETURN DISTINCT a LIMIT 2
kind: wrong-result
oracle: model
signature: missing rows with distinct, limit, order-by
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 1."
  expected: |
    [:A]
    [:A]

  actual: "[:A]"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 3
seed: 7300271
profile: default
end: finding
