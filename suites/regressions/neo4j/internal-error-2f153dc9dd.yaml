format: 1
id: internal-error-2f153dc9dd
state: open
issue: ""
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "CREATE (:A {a: 0}) WITH * MATCH (a:A) WHERE a.a > true RETURN 0"
kind: internal-error
oracle: error
signature: in Values.maxValue
vague: false
message: The maxValue for valueGroup BOOLEAN is not defined yet
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+e1d2c7648414476a
dinkel: 0.1.0
signer: 1
seed: 832
profile: paper
frames:
  - Values.maxValue
  - TxStateIndexChanges$RangeFilterValues.fromRange
  - TxStateIndexChanges.indexUpdatesForRangeSeek
  - TxStateIndexChanges.forRangeSeek
  - TxStateIndexChanges.computeForQuery
  - TxStateIndexChanges.computeForQueryWithoutValues
  - DefaultEntityValueIndexCursor.consultTxState
  - DefaultEntityValueIndexCursor.initializeQuery
  - NativeIndexReader.startSeekForInitializedRange
  - NativeIndexReader.query
  - RangeIndexReader.query
  - KernelRead.nodeIndexSeek
  - Read.nodeIndexSeek
  - TransactionBoundReadQueryContext.innerNodeIndexSeek
  - TransactionBoundReadQueryContext.nodeIndexSeek
  - ExceptionTranslatingReadQueryContext.nodeIndexSeek
end: finding
