format: 1
id: wrong-result-b719e1f34b
state: open
issue: ""
steps:
  - WITH 0 AS a OPTIONAL MATCH (b) CALL (b, a) { RETURN null AS c UNION CALL { WITH b OPTIONAL MATCH ()--(b)--() RETURN 0 AS d } RETURN null AS c } RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with call-subquery, optional-match, scoped-call, union
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 2."
  expected: 0
  actual: |
    0
    0

reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
seed: 7000080
profile: default
end: finding
