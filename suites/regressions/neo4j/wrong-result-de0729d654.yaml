format: 1
id: wrong-result-de0729d654
state: open
issue: ""
steps:
  - CYPHER runtime=legacy MERGE (a) WITH * MATCH () WHERE a.a IS NULL RETURN *
kind: wrong-result
oracle: model
signature: other values with merge, null-check, runtime=legacy
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [()] is missing from rows 1 to 1."
  expected: ()
  actual: "({a: null})"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 81
profile: deep
end: finding
