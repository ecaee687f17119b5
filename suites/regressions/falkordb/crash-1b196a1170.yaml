format: 3
id: crash-1b196a1170
state: open
issue: ""
alias_of: crash-0002c0c765
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - MATCH (a:A) WHERE a.a = single(b IN [] WHERE true) RETURN 0
kind: crash
oracle: error
signature: in AR_SINGLE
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
seed: 901127
profile: default
frames:
  - AR_SINGLE
  - AR_EXP_Evaluate
  - Index_BuildQueryTree
  - ExecutionPlan_Execute
  - _query
end: finding
