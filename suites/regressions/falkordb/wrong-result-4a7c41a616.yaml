format: 2
id: wrong-result-4a7c41a616
state: open
issue: ""
alias_of: wrong-result-daf3cae388
steps:
  - UNWIND [0, -9223372036854775808] AS a RETURN a ORDER BY a
kind: wrong-result
oracle: model
signature: row order with order-by
vague: true
message: row order, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [-9223372036854775808] is missing from rows 1 to 1."
  expected: |
    -9223372036854775808
    0

  actual: |
    0
    -9223372036854775808

reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 5012675
profile: default
end: finding
