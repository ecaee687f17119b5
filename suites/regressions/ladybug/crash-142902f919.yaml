format: 1
id: crash-142902f919
state: open
issue: https://github.com/LadybugDB/ladybug/issues/620
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b INT64)
  - RETURN 0 AS a, 0 AS b UNION MATCH (c) RETURN c.b AS a, c.b AS b SKIP 0
kind: crash
oracle: error
signature: in lbug::planner::LogicalUnion::getGroupsPosToFlatten
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 215
profile: default
frames:
  - lbug::planner::LogicalUnion::getGroupsPosToFlatten
  - lbug::planner::Planner::createUnionPlan
  - lbug::planner::Planner::planQuery
  - lbug::planner::Planner::planStatement
  - lbug::main::ClientContext::prepareNoLock::{lambda#2}::operator
  - lbug::main::ClientContext::TransactionHelper::runFuncInTransaction
  - lbug::main::ClientContext::prepareNoLock
  - lbug::main::ClientContext::queryNoLock
  - lbug::main::ClientContext::query
  - lbug::main::Connection::query
  - PyConnection::query
end: finding
