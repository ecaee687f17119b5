format: 2
id: wrong-result-dafeb029e1
state: intended
issue: ""
note: LadybugDB's tests expect a path, and not null, where OPTIONAL MATCH finds none.
steps:
  - OPTIONAL MATCH a = () RETURN a
kind: wrong-result
oracle: model
signature: other values with named-path, optional-match
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: (:``)
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000536
profile: default
end: finding
