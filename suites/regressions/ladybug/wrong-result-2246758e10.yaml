format: 1
id: wrong-result-2246758e10
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY, b INT)
  - "CREATE (a:A {b: null}) WITH * MATCH (a) RETURN 0"
kind: wrong-result
oracle: model
signature: missing rows with create, create-table, match, star, with
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 800549
profile: default
end: finding
