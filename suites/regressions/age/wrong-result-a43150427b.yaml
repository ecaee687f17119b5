format: 3
id: wrong-result-a43150427b
state: intended
issue: ""
alias_of: wrong-result-c891ca0cbd
steps:
  - RETURN toStringList([])
kind: wrong-result
oracle: model
signature: other values with tostringlist()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[]] is missing from rows 1 to 1."
  expected: "[]"
  actual: "null"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+e279625f175112df
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 49
profile: default
end: finding
