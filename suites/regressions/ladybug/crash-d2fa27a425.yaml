format: 3
id: crash-d2fa27a425
state: open
issue: ""
steps:
  - CREATE NODE TABLE B(k INT64 PRIMARY KEY, v INT, s STRING)
  - CREATE ()
  - "CREATE (:B {k: 1})"
  - :begin
  - COPY B FROM (UNWIND range(4, 7) AS i RETURN i AS k, i AS v, 'red fox' AS s)
  - :reset
kind: crash
oracle: error
signature: in lbug::storage::ColumnChunkData::~ColumnChunkData
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 61e5c6af54526652
dinkel: 0.1.0
signer: 2
seed: 47
profile: history
frames:
  - lbug::storage::ColumnChunkData::~ColumnChunkData
  - lbug::storage::ColumnChunkData::~ColumnChunkData
  - lbug::storage::NodeGroup::checkpointInMemOnly
  - lbug::storage::NodeGroup::checkpoint
  - lbug::storage::NodeGroupCollection::checkpoint
  - lbug::storage::NodeTable::checkpoint
  - lbug::storage::StorageManager::checkpoint
  - lbug::storage::Checkpointer::checkpointStorage
  - lbug::storage::Checkpointer::checkpointStoragePhase
  - lbug::transaction::TransactionManager::checkpointNoLock
  - lbug::transaction::TransactionManager::checkpoint
  - lbug::main::Database::~Database
  - PyDatabase::close
end: finding
