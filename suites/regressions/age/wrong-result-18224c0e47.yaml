format: 1
id: wrong-result-18224c0e47
state: open
issue: ""
steps:
  - CREATE (a) WITH a AS b MERGE (b)-[:A]-()
kind: wrong-result
oracle: model
signature: stored graph with merge
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 nodes but got 3."
  expected: |
    ()
    ()
    (), [:A], ()

  actual: |
    ()
    ()
    ()
    (), [:A], ()

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+8827d1da0d075eac
dinkel: 0.1.0
signer: 2
end: finding
