format: 1
id: wrong-result-f61bc4bb89
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY, b INT, c BOOLEAN)
  - "CREATE (:A {c: true}), (a:A) MERGE ({c: a.b IS NULL})"
kind: wrong-result
oracle: model
signature: stored graph with merge, null-check
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 nodes but got 3."
  expected: |
    (:A {c: true})
    (:A)

  actual: |
    (:A {a: 0, c: true})
    (:A {a: 1})
    (:A {a: 2, c: true})

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 114
profile: default
end: finding
