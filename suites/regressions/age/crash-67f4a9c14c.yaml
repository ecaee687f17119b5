format: 3
id: crash-67f4a9c14c
state: open
issue: ""
steps:
  - MATCH (a) UNWIND [max(0)] AS b RETURN *
kind: crash
oracle: error
signature: in tts_buffer_heap_getsomeattrs
vague: false
code: SIGSEGV
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+84faf6911e4967e9
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 901565
profile: default
frames:
  - tts_buffer_heap_getsomeattrs
  - slot_getsomeattrs_int
  - ExecInterpExpr
  - project_aggregates
  - ExecAgg
  - ExecProjectSet
  - ExecScan
  - standard_ExecutorRun
  - PortalRunSelect
  - PortalRun
  - PostgresMain
  - BackendMain
  - postmaster_child_launch
  - ServerLoop
  - PostmasterMain
  - main
end: finding
