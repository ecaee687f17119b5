format: 1
id: crash-35c37f077c
state: open
issue: ""
steps:
  - RETURN substring(0, 1, -1)
kind: crash
oracle: error
signature: in lbug::function::SubStr::operation
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 287
profile: default
frames:
  - lbug::function::SubStr::operation
  - lbug::function::ScalarFunction::TernaryStringExecFunction
  - lbug::evaluator::FunctionExpressionEvaluator::runExecFunc
  - lbug::evaluator::evaluateConstant
  - lbug::evaluator::ExpressionEvaluatorUtils::tryEvaluateConstantExpression
  - lbug::binder::ExpressionBinder::tryFoldExpression
  - lbug::binder::ExpressionBinder::bindExpression
  - lbug::binder::Binder::bindProjectionList
  - lbug::binder::Binder::bindReturnClause
  - lbug::binder::Binder::bindSingleQuery
  - lbug::binder::Binder::bindQuery
  - lbug::binder::Binder::bind
  - lbug::main::ClientContext::prepareNoLock::{lambda#2}::operator
  - lbug::main::ClientContext::TransactionHelper::runFuncInTransaction
  - lbug::main::ClientContext::prepareNoLock
  - lbug::main::ClientContext::queryNoLock
  - lbug::main::ClientContext::query
  - lbug::main::Connection::query
  - PyConnection::query
end: finding
