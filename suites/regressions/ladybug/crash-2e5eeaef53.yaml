format: 3
id: crash-2e5eeaef53
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY)
  - :begin
  - :session 2
  - :begin
  - :commit
  - MATCH () RETURN 0
kind: crash
oracle: error
signature: in lbug::catalog::CatalogSet::traverseVersionChainsForTransactionNoLock
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 61e5c6af54526652
dinkel: 0.1.0
signer: 2
seed: 3
profile: history
frames:
  - lbug::catalog::CatalogSet::traverseVersionChainsForTransactionNoLock
  - lbug::catalog::CatalogSet::getEntries
  - lbug::catalog::Catalog::getTableEntries
  - lbug::catalog::Catalog::getNodeTableEntries
  - lbug::binder::Binder::bindNodeTableEntries
  - lbug::binder::Binder::createQueryNode
  - lbug::binder::Binder::bindQueryNode
  - lbug::binder::Binder::bindPatternElement
  - lbug::binder::Binder::bindGraphPattern
  - lbug::binder::Binder::bindMatchClause
  - lbug::binder::Binder::bindReadingClause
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
