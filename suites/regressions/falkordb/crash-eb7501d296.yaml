format: 3
id: crash-eb7501d296
state: open
issue: ""
steps:
  - CREATE CONSTRAINT FOR (n:A) REQUIRE n.a IS UNIQUE
  - "CREATE (:A {a: ''})"
kind: crash
oracle: error
signature: in EnforceUniqueEntity
vague: false
code: SIGSEGV
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 7e201831071b5148
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 900
profile: default
frames:
  - EnforceUniqueEntity
  - Schema_EnforceConstraints
  - CommitNewEntities
  - ExecutionPlan_Execute
  - enter_writer_loop
  - _query
end: finding
