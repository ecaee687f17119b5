format: 3
id: internal-error-d5fb229a3b
state: open
issue: ""
needs:
  - java -ea
steps:
  - "RETURN ({a: exists(()--())})--() OR true"
kind: internal-error
oracle: error
signature: in ValidatingRewriter.validate
vague: false
message: "Error during rewriting after <function1>. The following conditions where violated:"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+e1d2c7648414476a
dinkel: 0.1.0
signer: 1
seed: 329
profile: paper
frames:
  - ValidatingRewriter.validate
  - ValidatingRewriter.apply
  - Rewritable$RewritableAny.rewrite
  - inSequence$InSequenceRewriter.apply
  - Rewritable$RewritableAny.rewrite
  - Rewritable$RewritableAny.endoRewrite
  - Transformer.applyRewritersInSequence
  - ASTRewriter.rewrite
  - AstRewriting.process
  - Phase.block
  - Phase.transform
  - package.closing
  - package.using
  - package.closing
  - Phase.transform
  - AstRewriting.transform
end: finding
