format: 2
id: crash-cd11ac295c
state: open
issue: ""
alias_of: internal-error-b1ca167c8e
steps:
  - CREATE NODE TABLE L3(id SERIAL PRIMARY KEY, k0 STRING, k1 INT64, k2 INT64[], k4 INT64)
  - CREATE NODE TABLE L5(id SERIAL PRIMARY KEY, k0 STRING, k1 INT64, k2 INT64[], k6 BOOLEAN)
  - CREATE REL TABLE T7(FROM L3 TO L3, FROM L3 TO L5, FROM L5 TO L3, FROM L5 TO L5, k0 STRING, k1 INT64, k2 INT64[], k8 STRING)
  - CREATE REL TABLE T9(FROM L5 TO L3, k0 STRING, k1 INT64, k2 INT64[], k10 INT64[])
  - "CREATE (v0:L3 {k4: 9007199254740993, k1: 3}), (v1:L3 {k2: [1, 255, 3]}), (v1)-[:T7]->(v1), (v0)-[:T7 {k1: 2}]->(v0), (v0)-[:T7 {k0: 'b'}]->(v0), (v0)-[:T7 {k1: 7}]->(v0)"
  - "CYPHER p0=false p1=true WITH '1' AS v0 CREATE (v1:L5 {k0: dayname(date('2020-02-29'))})-[:T9]->(v2:L3 {k0: v0}) CREATE (:L5) CREATE (v3:L5 {k0: v2.k0})<-[v4:T7]-(v3) CREATE (v5:L3) WITH v2, v3, collect(constant_or_null(v5, v2)) AS v6, ['\\n', 'a'][1] AS v7, min(v0) AS v8 WHERE constant_or_null(v3.k6, $p0) OPTIONAL MATCH v9 = (v2)-->(v3) WHERE v3.k6 UNWIND range(2, -1) AS v10 CREATE (v2)-[v11:T7]->(:L5) CREATE (:L3) WITH DISTINCT v3, v6, v7, v8, v9, v10, v11, CASE WHEN false THEN {k0: 'a', k1: 2} END AS v12 UNWIND ['ab'] AS v13 WITH v3, v7, v8, v11, v13 ORDER BY coalesce(CASE WHEN false THEN true END, true) DESC SKIP 0 LIMIT 2 OPTIONAL MATCH v16 = (v3)-[v14 {k0: v8}]->(v3)<--(v15) WITH v3, v11 LIMIT 2 UNWIND [1] AS v17 CREATE (v3)<-[:T7 {k8: v11.k0}]-(v3) CREATE (v18:L5) WITH collect(DISTINCT v17) AS v19 UNWIND list_filter(list_transform(CASE WHEN false THEN [255, 1, 1] END, v20 -> false), v21 -> v21) AS v22 WITH * LIMIT 2 WHERE $p1 OR CASE WHEN false THEN 3 END IS NOT NULL CREATE (:L3 {k0: 'b'}) WITH v19, 'ab' + 'ab' AS v23 ORDER BY v23 LIMIT 3 CREATE (v24:L5) RETURN v19, v23, list_any_value([false]) AS v25"
kind: crash
oracle: error
signature: in lbug::binder::ExpressionBinder::bindAggregateFunctionExpression
vague: false
message: the engine ended with SIGSEGV
reduced: false
replays: flaky
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 ed044b78f6912f94
dinkel: 0.1.0
signer: 1
seed: 61
profile: default
frames:
  - lbug::binder::ExpressionBinder::bindAggregateFunctionExpression
  - lbug::binder::ExpressionBinder::bindFunctionExpression
  - lbug::binder::ExpressionBinder::bindExpression
  - lbug::binder::Binder::bindProjectionList
  - lbug::binder::Binder::bindWithClause
  - lbug::binder::Binder::bindQueryPart
  - lbug::binder::Binder::bindSingleQuery
  - lbug::binder::Binder::bindQuery
  - lbug::binder::Binder::bind
  - lbug::main::ClientContext::prepareNoLock::{lambda#2}::operator
  - lbug::main::ClientContext::TransactionHelper::runFuncInTransaction
  - lbug::main::ClientContext::prepareNoLock
  - lbug::main::ClientContext::prepareWithParams
  - lbug::main::Connection::prepareWithParams
  - PyConnection::prepare
end: finding
