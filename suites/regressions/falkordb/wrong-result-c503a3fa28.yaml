format: 2
id: wrong-result-c503a3fa28
state: open
issue: ""
alias_of: internal-error-b83cc406be
steps:
  - "CREATE (a {a: 0}) RETURN a AS b, a.a + count(*)"
kind: wrong-result
oracle: model
signature: other values with +, aggregate
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [({a: 0}), 1] is missing from rows 1 to 1."
  expected: "({a: 0}), 1"
  actual: "({a: 0}), null"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 497
profile: default
end: finding
