format: 2
id: wrong-result-b4e1619061
state: open
issue: ""
alias_of: wrong-result-69ec4f1edb
steps:
  - CREATE ()
  - MATCH () CREATE (:A) RETURN 0 UNION CREATE () RETURN 0
kind: wrong-result
oracle: model
signature: stored graph with union
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 3 nodes but got 4."
  expected: |
    ()
    ()
    (:A)

  actual: |
    ()
    ()
    (:A)
    (:A)

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1000050
profile: default
end: finding
