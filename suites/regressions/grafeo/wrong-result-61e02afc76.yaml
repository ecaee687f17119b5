format: 4
id: wrong-result-61e02afc76
state: open
issue: ""
note: "A subquery sees a variable that WITH has dropped."
steps:
  - CREATE ()-[:A]->(), (a) WITH 0 AS b WHERE EXISTS { MATCH (a)--() } RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with exists-subquery
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 0 rows but got 1."
  expected: nothing
  actual: 0
reduced: true
replays: always
engine: grafeo
engine_version: 0.6.0
build_id: 0.6.0 c1f1dcfbf576786d
dinkel: 0.1.0
signer: 3
seed: 7306639
profile: default
end: finding
