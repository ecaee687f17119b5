format: 3
id: crash-ce541022d0
state: open
issue: ""
steps:
  - "RETURN all(a IN [{a: 0}] WHERE all(b IN [] WHERE a.a))"
kind: crash
oracle: error
signature: in lbug::function::StructExtractFunctions::compileFunc
vague: false
code: SIGSEGV
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 800793
profile: default
frames:
  - lbug::function::StructExtractFunctions::compileFunc
  - lbug::evaluator::FunctionExpressionEvaluator::resolveResultVector
  - lbug::evaluator::ListLambdaEvaluator::init
  - lbug::evaluator::ListLambdaEvaluator::init
  - lbug::processor::Projection::initLocalStateInternal
  - lbug::processor::PhysicalOperator::initLocalState
  - lbug::processor::ProcessorTask::run
  - lbug::common::TaskScheduler::runWorkerThread
end: finding
