format: 1
id: crash-3807f5646b
state: open
issue: ""
steps:
  - RETURN 0 / 0.0, min(DISTINCT 0)
kind: crash
oracle: error
signature: in lbug::function::MinMaxFunction::updatePos
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1003080
profile: default
frames:
  - lbug::function::MinMaxFunction::updatePos
  - lbug::processor::AggregateHashTable::mergeDistinctAggregateInfo
  - lbug::processor::HashAggregateSharedState::finalizePartitions::{lambda#1}::operator
  - lbug::processor::HashAggregateSharedState::finalizePartitions
  - lbug::processor::ProcessorTask::run
  - lbug::common::TaskScheduler::runWorkerThread
end: finding
