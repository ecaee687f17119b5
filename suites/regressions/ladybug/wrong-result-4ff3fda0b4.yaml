format: 1
id: wrong-result-4ff3fda0b4
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE NODE TABLE B(a SERIAL PRIMARY KEY)
  - CREATE (:B), (:B)
  - MATCH () CREATE (:A) RETURN 0 LIMIT 0
kind: wrong-result
oracle: model
signature: stored graph with limit
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 4 nodes but got 3."
  expected: |
    (:A)
    (:A)
    (:B)
    (:B)

  actual: |
    (:A {a: 0})
    (:B {a: 0})
    (:B {a: 1})

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 800591
profile: default
end: finding
