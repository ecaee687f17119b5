format: 1
id: crash-2d0b621c26
state: open
issue: ""
steps:
  - "CALL db.idx.fulltext.createNodeIndex({label: 0}, '')"
kind: crash
oracle: error
signature: in Proc_FulltextCreateNodeIdxInvoke
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 7e201831071b5148
dinkel: 0.1.0
signer: 2
seed: 375
profile: sweep
frames:
  - Proc_FulltextCreateNodeIdxInvoke
  - Proc_Invoke
  - ExecutionPlan_Execute
  - enter_writer_loop
  - _query
end: finding
