format: 1
id: crash-f04d8257e5
state: open
issue: ""
steps:
  - RETURN list_any_value(null)
kind: crash
oracle: error
signature: in lbug::function::bindFunc
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 279
profile: default
frames:
  - lbug::function::bindFunc
  - lbug::binder::ExpressionBinder::bindScalarFunctionExpression
  - lbug::binder::ExpressionBinder::bindScalarFunctionExpression
  - lbug::binder::ExpressionBinder::bindFunctionExpression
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
