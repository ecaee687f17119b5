format: 3
id: crash-37a661132e
state: open
issue: ""
needs:
  - PREPARE
  - AddressSanitizer
steps:
  - "MATCH (a)-[b]->(c {}) MERGE (d)-[e:A]-(f:B {a: [g IN [true] WHERE true | c]})"
kind: crash
oracle: error
signature: in bms_add_members
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 459
profile: default
frames:
  - bms_add_members
  - add_vars_to_targetlist
  - distribute_qual_to_rels
  - deconstruct_jointree
  - query_planner
  - grouping_planner
  - subquery_planner
  - set_rel_size
  - make_one_rel
  - query_planner
  - grouping_planner
  - subquery_planner
  - standard_planner
  - planner
  - pg_plan_query
  - pg_plan_queries
  - BuildCachedPlan
  - GetCachedPlan
  - PostgresMain
  - BackendMain
  - postmaster_child_launch
  - ServerLoop
  - PostmasterMain
  - main
  - postgres+0x1843da
end: finding
