format: 4
id: internal-error-b5e7cf82d0
state: open
issue: ""
note: "A condition on the nodes of an ACYCLIC repetition is planned outside it."
steps:
  - CYPHER 25 RETURN CASE WHEN 0 >= 0 <= COUNT { MATCH ACYCLIC ((a)--())* () MATCH (WHERE 0 IN a) } THEN 0 END
kind: internal-error
oracle: error
signature: in SlottedRewriter.lambda
vague: false
code: Neo.DatabaseError.Statement.ExecutionFailed
message: Expected IsRepeatAcyclic to be under AcyclicRepeat
reduced: true
replays: always
engine: neo4j
engine_version: 2026.10.2
build_id: 2026.10.2+446dd281ba1039ba
dinkel: 0.1.0
signer: 4
seed: 7400355
profile: default
frames:
  - SlottedRewriter.lambda
  - Attribute.getOrElse
  - PhysicalPlanningAttributes$AcyclicPlans.getOrElse
  - SlottedRewriter.applyOrElse
  - Rewriter.apply
  - Rewritable$RewritableAny.rewrite
  - topDown$TopDownRewriter.rec
  - topDown$TopDownRewriter.apply
  - Rewriter.apply
  - Rewritable$RewritableAny.rewrite
  - Rewritable$RewritableAny.endoRewrite
  - SlottedRewriter.applyOrElse
  - Rewriter.apply
  - Rewritable$RewritableAny.rewrite
  - topDown$TopDownRewriter.rec
  - topDown$TopDownRewriter.apply
end: finding
