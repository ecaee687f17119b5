format: 2
id: wrong-result-a1d86babdf
state: open
issue: ""
alias_of: wrong-result-d2d312dc8d
steps:
  - CREATE CONSTRAINT FOR (n:A) REQUIRE n.a IS UNIQUE
  - "CREATE (:A {a: 'é'})"
  - MATCH (a:A) WHERE a.a > 'a' RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with <, create-constraint
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 7e201831071b5148
dinkel: 0.1.0
signer: 2
seed: 23
profile: history
end: finding
