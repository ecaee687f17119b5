format: 3
id: crash-66a1f11cf7
state: open
issue: ""
steps:
  - WITH null AS a CREATE ()-[b:A]->() SET b = a
kind: crash
oracle: error
signature: in standard_ExecutorRun
vague: true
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
seed: 907919
profile: default
frames:
  - ??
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
