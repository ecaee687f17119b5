format: 1
id: wrong-result-be5a450c8a
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A, b INT)
  - CREATE REL TABLE C(FROM A TO A)
  - CREATE (:A)-[:C]->(a:A) WITH * MATCH ()-[b]-() RETURN *
kind: wrong-result
oracle: model
signature: other values with create, create-table, match, star, with
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [(:A), [:C]] is missing from rows 1 to 2."
  expected: |
    (:A), [:C]
    (:A), [:C]

  actual: |
    (:A {a: 1}), [:C {b: 0}]
    (:A {a: 1}), [:C {b: 0}]

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 900404
profile: default
end: finding
