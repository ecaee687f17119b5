format: 3
id: crash-2a33599672
state: open
issue: ""
steps:
  - CYPHER a=[2.0, 0.5, -2.5] MERGE ()-[:A]-() WITH * WHERE $a RETURN 0
kind: crash
oracle: error
signature: in Graph_GetRelationMatrix
vague: false
code: SIGSEGV
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 aa55761442e7ecc3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 809230
profile: default
frames:
  - Graph_GetRelationMatrix
  - CommitNewEntities
  - ExecutionPlan_Execute
  - enter_writer_loop
  - _query
end: finding
