format: 1
id: crash-3d9f458a87
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE a = () RETURN is_trail(a)
kind: crash
oracle: error
signature: in lbug::function::IsTrailExecFunc
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 217
profile: default
frames:
  - lbug::function::IsTrailExecFunc
  - lbug::evaluator::FunctionExpressionEvaluator::runExecFunc
  - lbug::processor::Projection::getNextTuplesInternal
  - lbug::processor::PhysicalOperator::getNextTuple
  - lbug::processor::ResultCollector::executeInternal
  - lbug::processor::ProcessorTask::run
  - lbug::common::TaskScheduler::runWorkerThread
end: finding
