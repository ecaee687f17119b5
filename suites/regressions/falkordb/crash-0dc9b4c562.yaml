format: 3
id: crash-0dc9b4c562
state: open
issue: ""
alias_of: crash-2a33599672
steps:
  - CREATE ()-[:A]->()
  - CYPHER a=[2.0, 0.5, -2.5] MERGE ()-[:B]-() WITH * WHERE $a RETURN 0
kind: crash
oracle: error
signature: in Delta_Matrix_nrows
vague: false
code: SIGSEGV
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 035c03982c87fea3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 905985
profile: default
frames:
  - Delta_Matrix_nrows
  - Graph_GetRelationMatrix
  - CommitNewEntities
  - ExecutionPlan_Execute
  - enter_writer_loop
  - _query
end: finding
