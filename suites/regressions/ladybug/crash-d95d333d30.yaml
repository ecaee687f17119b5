format: 3
id: crash-d95d333d30
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(name STRING PRIMARY KEY, k INT)
  - CREATE REL TABLE R2(FROM A TO A, w INT, t STRING)
  - "CREATE ({name: ''})-[:R2]->({name: 0, k: 5})"
  - :begin
  - COPY R2 FROM (MATCH (h), (n) WHERE n.k= 5 AND n.k <8 RETURN h.name, n.name, 1, 'loaded')
  - :reset
kind: crash
oracle: error
signature: in lbug::storage::NodeGroup::lookupNoLock
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 61e5c6af54526652
dinkel: 0.1.0
signer: 2
seed: 13
profile: history
frames:
  - lbug::storage::NodeGroup::lookupNoLock
  - lbug::storage::CSRNodeGroup::checkpointInMemOnly
  - lbug::storage::CSRNodeGroup::checkpoint
  - lbug::storage::NodeGroupCollection::checkpoint
  - lbug::storage::RelTableData::checkpoint
  - lbug::storage::RelTable::checkpoint
  - lbug::storage::StorageManager::checkpoint
  - lbug::storage::Checkpointer::checkpointStorage
  - lbug::storage::Checkpointer::checkpointStoragePhase
  - lbug::transaction::TransactionManager::checkpointNoLock
  - lbug::transaction::TransactionManager::checkpoint
  - lbug::main::Database::~Database
  - PyDatabase::close
end: finding
