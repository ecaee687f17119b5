format: 2
id: internal-error-5de5e6623d
state: open
issue: ""
alias_of: internal-error-d5fb229a3b
steps:
  - "RETURN NOT ()-[{a: exists(()--())}]-()"
kind: internal-error
oracle: error
signature: in CommunityExpressionConverter.toCommandExpression
vague: false
message: "`PatternExpression` should have been rewritten away"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
seed: 137
profile: deep
frames:
  - CommunityExpressionConverter.toCommandExpression
  - ExpressionConverters.toCommandExpression
  - ExpressionConverters.fallback
  - ExpressionConverters.compile
  - ExpressionConverters.toCommandExpression
  - ExpressionConverters.toCommandPredicate
  - CommunityExpressionConverter.toCommandExpression
  - ExpressionConverters.toCommandExpression
  - ExpressionConverters.fallback
  - ExpressionConverters.compile
  - ExpressionConverters.toCommandExpression
  - SlottedExpressionConverters.lambda
  - SlottedExpressionConverters.toCommandProjection
  - ExpressionConverters.toCommandProjection
  - ExpressionConverters.fallback
  - ExpressionConverters.compile
end: finding
