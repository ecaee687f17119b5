format: 1
id: wrong-result-a7c9708ae2
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a INT64, b SERIAL PRIMARY KEY)
  - CREATE NODE TABLE B(a INT64, b SERIAL PRIMARY KEY)
  - "CREATE (:A), (:B {a: 0}), (:A {a: 0}), (:B {a: 0}), (:B {a: 0}), (:A {a: 0})"
  - MATCH (a) WITH * ORDER BY a.a LIMIT 5 RETURN collect(a)
kind: wrong-result
oracle: model
signature: other values with aggregate, limit, order-by
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[(:B {a: 0}), (:A {a: 0}), (:B {a: 0}), (:B {a: 0}), (:A {a: 0})]] is missing from rows 1 to 1."
  expected: "[(:B {a: 0}), (:A {a: 0}), (:B {a: 0}), (:B {a: 0}), (:A {a: 0})]"
  actual: "[(:A {b: 0}), (:A {a: 0, b: 1}), (:A {a: 0, b: 2}), (:B {a: 0, b: 0}), (:B {a: 0, b: 1})]"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 effcc61ae759d4ea
dinkel: 0.1.0
signer: 2
seed: 23
profile: default
end: finding
