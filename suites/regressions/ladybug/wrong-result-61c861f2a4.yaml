format: 4
id: wrong-result-61c861f2a4
state: open
issue: ""
note: "One relationship makes two groups, one for each direction."
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A)
  - CREATE (:A)-[:B]->(a:A) WITH * MATCH ()-[b]-() WITH b, max(0) AS c RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with aggregate
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 2."
  expected: 0
  actual: |
    0
    0

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 97235aa7eb0e62f0
dinkel: 0.1.0
signer: 3
seed: 7300638
profile: default
end: finding
