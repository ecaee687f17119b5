format: 3
id: wrong-result-540fe06665
state: open
issue: ""
alias_of: wrong-result-7ee1e52dc6
steps:
  - MERGE (a) ON CREATE SET a.a = 0 DELETE a
kind: wrong-result
oracle: model
signature: stored graph with delete, merge, merge-action, set-property
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 0 nodes but got 1."
  expected: nothing
  actual: "({a: 0})"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+e279625f175112df
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 805526
profile: default
end: finding
