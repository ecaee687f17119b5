format: 1
id: crash-e0d75c3dd4
state: open
issue: ""
steps:
  - RETURN reduce(a = max(0), b IN [0] | 0)
kind: crash
oracle: error
signature: in ExecInterpExpr
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 3405
profile: default
frames:
  - ExecInterpExpr
  - ExecAgg
  - ExecSetParamPlan
  - ExecEvalParamExec
  - ExecInterpExpr
  - project_aggregates
  - ExecAgg
  - standard_ExecutorRun
  - PortalRunSelect
  - PortalRun
  - PostgresMain
  - BackendMain
  - postmaster_child_launch
  - ServerLoop
  - PostmasterMain
  - main
  - postgres+0x1843da
end: finding
