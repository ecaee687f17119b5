format: 3
id: wrong-result-060f9f28b6
state: open
issue: ""
steps:
  - "WITH {a: null} AS a CREATE ()-[b:A]->() SET b = a"
kind: wrong-result
oracle: model
signature: stored graph with map-literal, set-property
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like () with its relationships."
  expected: |
    ()
    ()
    (), [:A], ()

  actual: |
    ()
    ()
    (), [:A {a: null}], ()

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+84faf6911e4967e9
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 907919
profile: default
end: finding
