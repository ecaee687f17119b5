format: 1
id: wrong-result-7429478a4f
state: open
issue: ""
steps:
  - CREATE (a) WITH * OPTIONAL CALL { WITH * UNWIND null AS b RETURN a AS c, max(0) AS d } RETURN c
kind: wrong-result
oracle: model
signature: other values with aggregate, call-subquery, optional-call
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: ()
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 1132
profile: deep
end: finding
