format: 2
id: wrong-result-47d736985e
state: open
issue: ""
alias_of: wrong-result-69ec4f1edb
steps:
  - CREATE ()-[:A]->() WITH * MATCH () CREATE () RETURN DISTINCT 0
kind: wrong-result
oracle: model
signature: stored graph with distinct
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 4 nodes but got 3."
  expected: |
    ()
    ()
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
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1000700
profile: default
end: finding
