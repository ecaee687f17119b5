format: 2
id: crash-8933ca5adb
state: open
issue: ""
alias_of: internal-error-14c61623ae
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b BOOLEAN)
  - "MATCH a = ()-[*]-(), (b {b: all(c IN [] WHERE a)}) WITH b MATCH (b) RETURN 0"
kind: crash
oracle: error
signature: in lbug::evaluator::PathExpressionEvaluator::init
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 55
profile: default
frames:
  - lbug::evaluator::PathExpressionEvaluator::init
  - lbug::evaluator::ListLambdaEvaluator::init
  - lbug::evaluator::ExpressionEvaluator::init
  - lbug::processor::Filter::initLocalStateInternal
  - lbug::processor::PhysicalOperator::initLocalState
  - lbug::processor::ProcessorTask::run
  - lbug::common::TaskScheduler::runWorkerThread
end: finding
