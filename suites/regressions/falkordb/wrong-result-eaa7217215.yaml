format: 3
id: wrong-result-eaa7217215
state: open
issue: ""
alias_of: crash-8fbd94b2f7
steps:
  - "CREATE (a {a: 0, b: 0}) REMOVE a.b, a.b"
kind: wrong-result
oracle: model
signature: stored graph with set-property
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like ({a: 0}) with its relationships."
  expected: "({a: 0})"
  actual: ()
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 035c03982c87fea3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 904332
profile: default
end: finding
