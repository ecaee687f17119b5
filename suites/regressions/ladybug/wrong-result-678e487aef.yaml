format: 1
id: wrong-result-678e487aef
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY, b DOUBLE)
  - CREATE REL TABLE B(FROM A TO A, c BOOLEAN)
  - "CREATE (:A)-[a:B]->(:A) MERGE (:A {b: 0.0}) ON CREATE SET a.c = true"
kind: wrong-result
oracle: model
signature: stored graph with merge, merge-action, set-property
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like (:A) with its relationships."
  expected: |
    (:A {b: 0.0})
    (:A)
    (:A)
    (:A), [:B {c: true}], (:A)

  actual: |
    (:A {a: 0})
    (:A {a: 0}), [:B], (:A {a: 1})
    (:A {a: 1})
    (:A {a: 2, b: 0.0})

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000006
profile: default
end: finding
