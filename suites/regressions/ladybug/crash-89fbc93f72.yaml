format: 3
id: crash-89fbc93f72
state: open
issue: ""
steps:
  - OPTIONAL MATCH (a) RETURN list_distinct([[a], [a]])
kind: crash
oracle: error
signature: in lbug::common::Value::operator==
vague: false
code: SIGSEGV
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 901181
profile: default
frames:
  - lbug::common::Value::operator==
  - lbug::common::Value::operator==
  - lbug::function::ListUnique::appendListElementsToValueSet
  - lbug::function::ScalarFunction::UnaryExecNestedTypeFunction
  - lbug::evaluator::FunctionExpressionEvaluator::runExecFunc
  - lbug::processor::Projection::getNextTuplesInternal
  - lbug::processor::PhysicalOperator::getNextTuple
  - lbug::processor::ResultCollector::executeInternal
  - lbug::processor::ProcessorTask::run
  - lbug::common::TaskScheduler::runWorkerThread
end: finding
