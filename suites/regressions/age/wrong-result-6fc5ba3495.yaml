format: 2
id: wrong-result-6fc5ba3495
state: open
issue: ""
alias_of: wrong-result-d8122ea198
steps:
  - RETURN null IN ([[]][0])
kind: wrong-result
oracle: model
signature: other values with in, subscript
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [false] is missing from rows 1 to 1."
  expected: false
  actual: "null"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1026274
profile: default
end: finding
