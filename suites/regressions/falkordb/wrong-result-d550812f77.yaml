format: 1
id: wrong-result-d550812f77
state: open
issue: ""
steps:
  - "CREATE ({k1: 0}) WITH * MATCH (a) CREATE ()-[b:A]->() SET a.k1 = null SET b.k1 = a['k1']"
kind: wrong-result
oracle: model
signature: stored graph with set-property, subscript
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like () with its relationships."
  expected: |
    ()
    ()
    ()
    (), [:A], ()

  actual: |
    ()
    ()
    ()
    (), [:A {k1: 0}], ()

reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 4894
profile: default
end: finding
