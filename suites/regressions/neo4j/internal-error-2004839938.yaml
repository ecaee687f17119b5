format: 4
id: internal-error-2004839938
state: open
issue: ""
note: "A pattern in the properties of a relationship with a dynamic type reaches the plan unrewritten."
steps:
  - "CREATE (v0:L0 {k1: true, k2: true}), (v1:L0), (v2:L0 {k1: true}), (v3), (v2)-[:T3 {k1: false, k4: 0.5}]->(v0), (v1)-[:T3 {k1: false}]->(v1), (v3)-[:T3 {k1: true}]->(v0)"
  - "MATCH ()-[:$any([]) {k1: exists(()--())}]-() RETURN 0"
kind: internal-error
oracle: error
signature: in LogicalPlanProducer.applyOrElse
vague: false
code: Neo.DatabaseError.Statement.ExecutionFailed
message: "This expression should not be added to a logical plan:"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.10.2
build_id: 2026.10.2+446dd281ba1039ba
dinkel: 0.1.0
signer: 4
frames:
  - LogicalPlanProducer.applyOrElse
  - Foldable.existsAcc
  - Foldable$Folder.treeExists
  - LogicalPlanProducer.assertNoBadExpressionsExists
  - LogicalPlanProducer.annotate
  - LogicalPlanProducer.annotateRelationshipLeafPlan
  - LogicalPlanProducer.planDynamicRelationshipByTypeLookup
  - DynamicRelationshipTypeLookupLeafPlanner.planDynamicRelationshipByTypeLookup
  - RelationshipLeafPlanner.planHiddenSelectionAndRelationshipLeafPlan
  - DynamicRelationshipTypeLookupLeafPlanner.planDynamicRelationshipByTypeLookup
  - DynamicRelationshipTypeLookupLeafPlanner.apply
  - LeafPlannerList.candidates
  - PriorityLeafPlannerList.candidates
  - leafPlanOptions.apply
  - SingleComponentPlanner.planComponent
  - IDPQueryGraphSolver.planComponents
end: finding
