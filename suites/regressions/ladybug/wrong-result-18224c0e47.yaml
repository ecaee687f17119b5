format: 1
id: wrong-result-18224c0e47
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A)
  - MERGE (a:A)-[:B]->(a)
kind: wrong-result
oracle: model
signature: stored graph with merge
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 relationships but got 0."
  expected: |
    (:A)
    (:A), [:B], (:A)

  actual: "(:A {a: 0})"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 800212
profile: default
end: finding
