format: 2
id: crash-1807c386cb
state: open
issue: ""
alias_of: crash-8fbd94b2f7
steps:
  - CREATE INDEX FOR (n:A) ON (n.a, n.b)
  - "FOREACH (a IN [0] | CREATE (b {b: 0}) FOREACH (c IN [0] | FOREACH (d IN [0] | REMOVE b.b, b.b)))"
kind: crash
oracle: error
signature: at varying places
vague: true
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 5022086
profile: default
frames:
  - raxIteratorNextStep
  - raxNext
  - UpdateConsume
  - ForeachConsume
  - ForeachConsume
  - ForeachConsume
  - ExecutionPlan_Execute
  - _ExecuteQuery
  - _query
  - thread_do
end: finding
