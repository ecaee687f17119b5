format: 1
id: wrong-result-36f282bb8c
state: open
issue: ""
steps:
  - "CREATE ()-[:A {a: true}]->() MERGE ()-[:A {a: true}]-()"
kind: wrong-result
oracle: model
signature: stored graph with merge
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 nodes but got 4."
  expected: |
    ()
    ()
    (), [:A {a: true}], ()

  actual: |
    ()
    ()
    ()
    ()
    (), [:A {a: true}], ()
    (), [:A {a: true}], ()

reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 381
profile: default
end: finding
