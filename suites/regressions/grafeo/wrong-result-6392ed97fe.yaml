format: 4
id: wrong-result-6392ed97fe
state: open
issue: ""
note: "An item of WITH reads the new value of a name that an earlier item shadows."
steps:
  - CREATE ()-[a:A]->() WITH 0 AS a, a AS b RETURN b
kind: wrong-result
oracle: model
signature: other values with create, with
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[:A]] is missing from rows 1 to 1."
  expected: "[:A]"
  actual: 0
reduced: true
replays: always
engine: grafeo
engine_version: 0.6.0
build_id: 0.6.0 c1f1dcfbf576786d
dinkel: 0.1.0
signer: 3
seed: 7304658
profile: default
end: finding
