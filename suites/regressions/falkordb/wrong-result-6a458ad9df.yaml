format: 4
id: wrong-result-6a458ad9df
state: open
issue: ""
alias_of: wrong-result-443e05042b
steps:
  - "CREATE ({a: 0.0}) MERGE (a) SET a += {a: 0}"
kind: wrong-result
oracle: model
signature: stored graph with map-literal, merge, set-property
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like ({a: 0}) with its relationships."
  expected: "({a: 0})"
  actual: "({a: 0.0})"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 3763
profile: default
end: finding
