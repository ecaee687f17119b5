format: 2
id: wrong-result-221490921c
state: fixed
issue: ""
alias_of: wrong-result-1fe0939ee3
steps:
  - WITH 0 AS a CREATE () WITH * WHERE coalesce(false, a) RETURN 0
kind: wrong-result
oracle: model
signature: stored graph with coalesce()
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 nodes but got 0."
  expected: ()
  actual: nothing
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 2018627
profile: default
fixed_by:
  release: 4.18.3
end: finding
