format: 1
id: internal-error-ee890a7a2e
state: open
issue: ""
steps:
  - WITH * WHERE ()-[*2..2147483647]-() RETURN 0
kind: internal-error
oracle: error
signature: in PruningVarLengthExpandPipe$FullPruneState.
vague: false
message: -2147483648
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+e1d2c7648414476a
dinkel: 0.1.0
signer: 1
seed: 211
profile: default
frames:
  - PruningVarLengthExpandPipe$FullPruneState.<init>
  - PruningVarLengthExpandPipe$FullyPruningIterator.<init>
  - PruningVarLengthExpandPipe.internalCreateResults
  - PipeWithSource.computeDecoratedResult
  - PipeWithSource.createResults
  - SemiApplyPipe.internalCreateResults
  - ClosingIterator.innerHasNext
  - ClosingIterator.hasNext
  - ClosingIterator.innerHasNext
  - ClosingIterator.hasNext
  - ClosingIterator.innerHasNext
  - ClosingIterator.hasNext
  - PipeExecutionResult.serveResults
  - PipeExecutionResult.request
  - StandardInternalExecutionResult.request
  - ClosingExecutionResult.request
end: finding
