format: 1
id: wrong-result-e2bb8e463e
state: open
issue: ""
steps:
  - CYPHER 25 RETURN 0 AS a UNION MERGE () RETURN 0 AS a NEXT CREATE ()
kind: wrong-result
oracle: model
signature: stored graph with merge, next, union
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 nodes but got 1."
  expected: |
    ()
    ()

  actual: ()
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1
dinkel: 0.1.0
signer: 1
seed: 101298
profile: deep
end: finding
