format: 3
id: internal-error-bb5c684726
state: open
issue: ""
needs:
  - java -ea
steps:
  - MATCH (a), (b)--(c) WITH * LIMIT 0 MATCH (c), (b)--(a) RETURN 0
kind: internal-error
oracle: error
signature: in SortPredicatesBySelectivity.sortSelectionPredicates
vague: false
message: "labelAndRelTypeInfos should always be defined on selections. Selection plan id: 2"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+e1d2c7648414476a
dinkel: 0.1.0
signer: 1
seed: 269
profile: paper
frames:
  - SortPredicatesBySelectivity.sortSelectionPredicates
  - SortPredicatesBySelectivity.applyOrElse
  - Rewriter.apply
  - Rewritable$RewritableAny.rewrite
  - bottomUp$BottomUpRewriter.rec
  - bottomUp$BottomUpRewriter.apply
  - Rewritable$RewritableAny.rewrite
  - Rewritable$RewritableAny.endoRewrite
  - SortPredicatesBySelectivity.process
  - Phase.block
  - Phase.transform
  - package.closing
  - package.using
  - package.closing
  - Phase.transform
  - SortPredicatesBySelectivity.transform
end: finding
