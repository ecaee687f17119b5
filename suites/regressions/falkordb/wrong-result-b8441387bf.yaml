format: 2
id: wrong-result-b8441387bf
state: open
issue: ""
alias_of: wrong-result-8da73a37db
steps:
  - RETURN [0, 0, 2] = [1, null, 2]
kind: wrong-result
oracle: model
signature: other values with =
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [false] is missing from rows 1 to 1."
  expected: false
  actual: "null"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 2010311
profile: default
end: finding
