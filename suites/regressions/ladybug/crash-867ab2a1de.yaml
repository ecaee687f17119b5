format: 2
id: crash-867ab2a1de
state: open
issue: ""
alias_of: crash-142902f919
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b INT64)
  - MATCH (a) RETURN DISTINCT a.b AS b, a.b AS c UNION RETURN 0 AS b, 0 AS c
kind: crash
oracle: error
signature: in lbug::planner::LogicalUnion::requireFlatExpression
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 ed044b78f6912f94
dinkel: 0.1.0
signer: 1
seed: 777274
profile: default
frames:
  - lbug::planner::LogicalUnion::requireFlatExpression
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
