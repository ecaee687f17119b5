format: 3
id: wrong-result-aad5db5092
state: open
issue: ""
alias_of: wrong-result-10818a6cbd
steps:
  - CREATE (a) SET a.a = 'é'
  - MATCH (a) RETURN size(a.a)
kind: wrong-result
oracle: model
signature: other values with set-property, size()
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
build_id: 1.8.0+ee341e297a9d6baa
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 700002
profile: history
end: finding
