format: 2
id: wrong-result-38b9ca3d9c
state: open
issue: ""
alias_of: wrong-result-1cba44a1ea
steps:
  - "CREATE ({a: 0}), ({b: [0]})"
  - MATCH (a) WITH * ORDER BY a.a LIMIT 1 WHERE a.b RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with limit, order-by
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 0 rows but got 1."
  expected: nothing
  actual: 0
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 7e201831071b5148
dinkel: 0.1.0
signer: 2
seed: 646
profile: default
end: finding
