format: 2
id: wrong-result-4a2f3ee8a7
state: open
issue: ""
alias_of: wrong-result-1cba44a1ea
steps:
  - "CREATE ({a: 0}), ({b: false})"
  - MATCH (a) WITH * ORDER BY a.a SKIP 1 WHERE a.b = false RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with =, order-by, skip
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
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 262
profile: default
end: finding
