format: 1
id: crash-9957b2ad31
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A)
  - CREATE REL TABLE C(FROM A TO A, b STRING)
  - MATCH (), () CREATE ()-[:B]->()<-[:B]-(a) WITH * MATCH ()-[b*]->() WHERE b = b RETURN 0 UNION CREATE (), () RETURN 0
kind: crash
oracle: error
signature: in lbug::common::StringVector::copyToRowData
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000391
profile: default
frames:
  - lbug::common::StringVector::copyToRowData
  - lbug::processor::FactorizedTable::copyUnflatVectorToFlatColumn
  - lbug::processor::JoinHashTable::appendVectorsDiscardingNulls
  - lbug::processor::HashJoinBuild::executeInternal
  - lbug::processor::ProcessorTask::run
  - lbug::common::TaskScheduler::runWorkerThread
end: finding
