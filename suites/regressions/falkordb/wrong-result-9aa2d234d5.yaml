format: 2
id: wrong-result-9aa2d234d5
state: intended
issue: ""
alias_of: wrong-result-ca2a338a21
steps:
  - MERGE ()-[:A]-() WITH * MATCH ()-[a*]-() RETURN a
kind: wrong-result
oracle: model
signature: other values with merge, variable-length
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[[:A]]] is missing from rows 1 to 2."
  expected: |
    [[:A]]
    [[:A]]

  actual: |
    ()-[:A]->()
    ()<-[:A]-()

reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 237
profile: default
end: finding
