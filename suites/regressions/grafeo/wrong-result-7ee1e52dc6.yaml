format: 4
id: wrong-result-7ee1e52dc6
state: open
issue: ""
note: "ON CREATE SET reads null for a property that the MERGE has just given."
steps:
  - "MERGE (a {a: 0}) ON CREATE SET a.a = a.a"
kind: wrong-result
oracle: model
signature: stored graph with merge, merge-action, set-property
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like ({a: 0}) with its relationships."
  expected: "({a: 0})"
  actual: ()
reduced: true
replays: always
engine: grafeo
engine_version: 0.6.0
build_id: 0.6.0 c1f1dcfbf576786d
dinkel: 0.1.0
signer: 3
seed: 7301264
profile: default
end: finding
