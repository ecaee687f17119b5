format: 1
id: wrong-result-aabaa80e06
state: open
issue: ""
steps:
  - CYPHER a='😀' RETURN substring($a, 2)
kind: wrong-result
oracle: model
signature: other values with substring()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [''] is missing from rows 1 to 1."
  expected: "''"
  actual: "' R'"
reduced: true
replays: flaky
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 17012
profile: default
end: finding
