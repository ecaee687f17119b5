format: 3
id: crash-2b192d16d1
state: open
issue: ""
steps:
  - RETURN percentileDisc(0, 9007199254740992.0)
kind: crash
oracle: error
signature: in PercDiscFinalize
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
seed: 810088
profile: default
frames:
  - PercDiscFinalize
  - AR_EXP_FinalizeAggregations
  - ExecutionPlan_Execute
  - _query
end: finding
