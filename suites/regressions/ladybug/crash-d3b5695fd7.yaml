format: 1
id: crash-d3b5695fd7
state: open
issue: ""
steps:
  - RETURN date('1-01-01') - duration('3 month')
kind: crash
oracle: error
signature: in PyQueryResult::getNext
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1004645
profile: default
frames:
  - PyQueryResult::getNext
end: finding
