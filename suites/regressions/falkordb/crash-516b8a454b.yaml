format: 3
id: crash-516b8a454b
state: open
issue: ""
needs:
  - NODE_CREATION_BUFFER 128
steps:
  - CREATE (), ()-[:A]->()
  - MATCH () CALL { MATCH (), ()--() CREATE ()-[:B]->() }
kind: crash
oracle: error
signature: in Record_AddNode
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
seed: 902529
profile: default
frames:
  - Record_AddNode
  - ExecutionPlan_Execute
  - enter_writer_loop
  - _query
end: finding
