format: 1
id: wrong-result-a47421fdeb
state: open
issue: ""
steps:
  - CREATE ()-[:A]->() RETURN COUNT { (a) WHERE (a)-->() }
kind: wrong-result
oracle: model
signature: other values with exists-subquery
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [1] is missing from rows 1 to 1."
  expected: 1
  actual: 2
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
dinkel: 0.1.0
signer: 2
seed: 74
profile: default
end: finding
