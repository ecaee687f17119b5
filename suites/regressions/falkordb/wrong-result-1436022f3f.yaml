format: 3
id: wrong-result-1436022f3f
state: open
issue: ""
steps:
  - "CREATE ()-[a:A {a: 0.0}]->() SET a.a = 0"
kind: wrong-result
oracle: model
signature: stored graph with set-property
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like () with its relationships."
  expected: |
    ()
    ()
    (), [:A {a: 0}], ()

  actual: |
    ()
    ()
    (), [:A {a: 0.0}], ()

reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 aa55761442e7ecc3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 804721
profile: default
end: finding
