format: 2
id: wrong-result-afd35070dd
state: open
issue: ""
alias_of: wrong-result-d550812f77
steps:
  - "CREATE (a), ()-[b:A]->() SET a = {a: 0} SET b += a"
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
    (), [:A {a: 0}], ()
    ({a: 0})

  actual: |
    ()
    ()
    (), [:A], ()
    ({a: 0})

reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 552
profile: default
end: finding
