format: 2
id: wrong-result-b4461ac360
state: open
issue: ""
alias_of: wrong-result-52d2b5f49d
steps:
  - RETURN CASE 0 WHEN 0 / 0.0 THEN 0 END
kind: wrong-result
oracle: model
signature: other values with case, non-finite
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: 0
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 213
profile: default
end: finding
