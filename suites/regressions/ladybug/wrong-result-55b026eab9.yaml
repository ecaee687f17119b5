format: 1
id: wrong-result-55b026eab9
state: open
issue: ""
steps:
  - UNWIND [0.0, 0.0] AS a RETURN * ORDER BY 0 SKIP 1 LIMIT 1
kind: wrong-result
oracle: model
signature: missing rows with limit, order-by, skip
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0.0
  actual: nothing
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 903550
profile: default
end: finding
