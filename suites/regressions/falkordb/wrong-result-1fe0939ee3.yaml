format: 1
id: wrong-result-1fe0939ee3
state: fixed
issue: ""
steps:
  - CREATE (a) CREATE () WITH * WHERE a.a RETURN 0
kind: wrong-result
oracle: model
signature: stored graph with create, star, where, with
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
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 263
profile: default
fixed_by:
  release: 4.18.3
end: finding
