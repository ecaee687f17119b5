format: 2
id: wrong-result-a9bfd6709e
state: open
issue: ""
alias_of: wrong-result-81390f0011
steps:
  - CREATE () WITH * WHERE false RETURN 0
kind: wrong-result
oracle: model
signature: stored graph with create, star, where, with
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 nodes but got 0."
  expected: ()
  actual: nothing
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+8827d1da0d075eac
dinkel: 0.1.0
signer: 2
seed: 99
profile: default
end: finding
