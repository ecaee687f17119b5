format: 1
id: wrong-result-a627233db7
state: open
issue: ""
steps:
  - MERGE (a) MERGE (b) SET b.a = 0, a.b = 0
kind: wrong-result
oracle: model
signature: stored graph with merge, set-property
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like ({a: 0, b: 0}) with its relationships."
  expected: "({a: 0, b: 0})"
  actual: "({a: 0})"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1000025
profile: default
end: finding
