format: 2
id: wrong-result-5e61bc9a0e
state: open
issue: ""
alias_of: internal-error-2b0b8a04a8
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY, b INT64[])
  - "MERGE (:A {b: [COUNT { MATCH () }]})"
kind: wrong-result
oracle: model
signature: stored graph with exists-subquery, merge
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like (:A {b: [0]}) with its relationships."
  expected: "(:A {b: [0]})"
  actual: "(:A {a: 0, b: [null]})"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 900496
profile: default
end: finding
