format: 1
id: wrong-result-245ddac0f6
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY, b INT64[])
  - MERGE (a:A) MERGE (b) SET b.b = [] RETURN a
kind: wrong-result
oracle: model
signature: other values with merge, set-property
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [(:A {b: []})] is missing from rows 1 to 1."
  expected: "(:A {b: []})"
  actual: "(:A {a: 0})"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 800132
profile: default
end: finding
