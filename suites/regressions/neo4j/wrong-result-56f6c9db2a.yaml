format: 1
id: wrong-result-56f6c9db2a
state: open
issue: ""
steps:
  - CYPHER 25 RETURN toStringList([null])
kind: wrong-result
oracle: model
signature: other values with tostringlist()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[null]] is missing from rows 1 to 1."
  expected: "[null]"
  actual: "['null']"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.10.2
build_id: 2026.10.2+84be765cbfc96a2b
dinkel: 0.1.0
signer: 2
end: finding
