format: 1
id: wrong-result-2903220809
state: open
issue: ""
steps:
  - "CREATE (a {a: [2]}) RETURN 2.0 IN a.a"
kind: wrong-result
oracle: model
signature: other values with in
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [true] is missing from rows 1 to 1."
  expected: true
  actual: false
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
dinkel: 0.1.0
signer: 2
seed: 26
profile: default
end: finding
