format: 1
id: wrong-result-777b4a5aea
state: open
issue: ""
steps:
  - CREATE ()-[:A]->()
  - MATCH ()--(), ()--() RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with create, match
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 0 rows but got 4."
  expected: nothing
  actual: |
    0
    0
    0
    0

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+8827d1da0d075eac
dinkel: 0.1.0
signer: 2
seed: 46
profile: default
end: finding
