format: 1
id: wrong-result-155cf9ef4d
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY, b INT)
  - CREATE (a:A) RETURN all(b IN [0] WHERE a.b)
kind: wrong-result
oracle: model
signature: other values with list-comprehension
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: false
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 905557
profile: default
end: finding
