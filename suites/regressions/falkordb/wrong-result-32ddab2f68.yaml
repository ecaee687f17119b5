format: 2
id: wrong-result-32ddab2f68
state: open
issue: ""
alias_of: wrong-result-7850ba5ccf
steps:
  - CREATE (a) WITH * OPTIONAL MATCH b = (a) WHERE null RETURN b
kind: wrong-result
oracle: model
signature: other values with named-path, optional-match
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: ()
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 336
profile: default
end: finding
