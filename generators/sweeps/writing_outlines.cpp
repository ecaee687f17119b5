#include "generators/sweeps/outlines.h"

namespace dinkel::generators {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long outline takes two lines
constexpr std::string_view kWriting[] = {
    // Creating
    "CREATE (a@label {k: 20, @entry}) RETURN a AS x, a.n AS y",
    "UNWIND [1, 2, 2] AS j CREATE (a«@label¦«:A:B¦:C¦»/*typed-tables*/» {k: 20 + j, n: j, «z: "
    "j/*typed-tables*/¦s: null¦s: @text»}) RETURN a.k AS x, a AS y",
    "MATCH (a@label)@where_a CREATE (a)-[r«:R¦:S¦:U/*typed-tables*/» {k: 20 + a.k, "
    "@entry}]->(b@label {k: 30 + a.k}) RETURN r AS x, b.k AS y",
    "MATCH (a:A), (b:B) WHERE a.n @is b.n CREATE (a)<-[r@type {k: 40, n: a.k}]-(b), (a)-[:R {n: "
    "@int}]->(a) RETURN a.k AS x, b.k AS y",
    "MATCH (a@label)-[q@type]->(b@label) CREATE p = (a)-[r:R {k: 20 + q.k, n: q.n}]->(b) RETURN p "
    "AS x, r.k AS y",
    "CREATE (a:A {k: 21, n: @int}) CREATE (a)-[:R {k: 21}]->(b:B {k: 22, n: a.n}) WITH a MATCH "
    "(c@label) RETURN count(c) AS x, sum(c.n) AS y",
    "UNWIND range(1, «20¦140») AS j CREATE (a:B {k: 100 + j})-[:S {k: 100 + j}]->(b:B {k: 300 + "
    "j}) WITH a, b WHERE a.k > 102 DETACH DELETE a, b RETURN count(*) AS x, 1 AS y",
    "CREATE (a:A {k: 23, l: «[[1], [2, [3]]]¦[1, 'a', 2.5]¦[]»/*strict-types*/}) RETURN a.k AS x, "
    "a.l AS y",
    "UNWIND [1, 2, 3] AS j MATCH (a:A {k: 0}), (b:B {k: 1}) CREATE (a)-[r@type {k: 20 + j, n: "
    "j}]->(b) RETURN r.k AS x, 1 AS y",
    "UNWIND [1, 2, 3] AS j «CREATE¦CREATE¦MERGE» (:A {k: 20 + j})«¦-[:R {k: 20 + j}]->(:B)» WITH "
    "count(*) AS x MATCH (a:A)«¦¦-[:R]->()» RETURN x, a.k AS y",
    // Merging
    "MERGE (a@label {@entry}) RETURN a.k AS x, a.n AS y",
    "UNWIND [1, 5, 5, @int] AS j MERGE (a@label {n: j}) RETURN j AS x, a.k AS y",
    "MERGE (a@label {n: «@int¦7»}) ON CREATE SET a.s = 'new'«¦, a:C» ON MATCH SET a.t = false«¦, "
    "a:C» RETURN a.k AS x, a.s AS y",
    "MATCH (a:A), (b:B) WHERE @fact_a MERGE (a)«-[r@type]->¦<-[r:R {n: "
    "@int}]-¦-[r:S]-/*typed-tables*/»(b) RETURN [a.k, b.k] AS x, r.k AS y",
    "MATCH (a@label) MERGE (a)-[r@type]->(b:B {n: @int}) ON CREATE SET r.k = 20 + a.k ON MATCH SET "
    "r.s = 'old' RETURN a.k AS x, r.k AS y",
    "UNWIND [8, 8, 9] AS j MERGE p = (:A {n: j})-[:R {n: j}]->(:B {l: [j]}) RETURN j AS x, "
    "length(p) AS y",
    // Updating
    "MATCH (a@labels)@where_a SET @change_a RETURN a.k AS x, a AS y",
    "MATCH (a:A) WHERE @bound_a SET @change_a WITH count(*) AS x MATCH (b:A) WHERE @bound_b RETURN "
    "x, b.k AS y",
    "MATCH ()-[r@types]->()@where_r SET @change_r RETURN r.k AS x, r AS y",
    "MATCH (a@labels)@where_a SET a «=¦+=» «{k: a.k, @entry}¦{n: null, z: 1}¦{}» RETURN a AS x, "
    "keys(a) AS y",
    "MATCH ()-[r@type]->()@where_r SET r «=¦+=» «{k: r.k, @entry}¦{n: null, z: 1}¦{}» RETURN r AS "
    "x, 1 AS y",
    "MATCH (a {k: @digit}), ()-[r {k: @digit}]->() SET «a = r¦r = a¦a += r¦r += properties(a)¦a = "
    "a» RETURN a AS x, r AS y",
    "MATCH (a@labels)@where_a SET a«:A¦:B¦:C¦:A:C»«¦, a.n = @int» RETURN a.k AS x, labels(a) AS y",
    "MATCH (a@labels)@where_a REMOVE «a:A¦a:A:B¦a:Z¦a.@key¦a.n, a:B¦a.z» RETURN a.k AS x, a AS y",
    "MATCH ()-[r@types]->()@where_r REMOVE r.«n¦s¦l» RETURN r.k AS x, r AS y",
    "MATCH (a@label) OPTIONAL MATCH (a)-[r:S]->() SET @change_r RETURN a.k AS x, r AS y",
    "MATCH (a@label) SET @change_a SET a.f = @float«¦ REMOVE a.t¦ SET a:C REMOVE a:A» RETURN a.k "
    "AS x, a AS y",
    "MATCH «(a@label)¦()-[a:R]->()» SET a.@scalar = null, a.z = «@text¦@ints¦@float¦true¦@int»«¦, "
    "a.l = null¦, a.u = 'a string that is not stored inline'»/*typed-tables*/ RETURN a.k AS x, a "
    "AS y",
    "MATCH «(a@label)¦()-[a:R]->()» SET a += {«s¦l¦n»: «@text¦@ints¦@float¦true¦@int», «f¦t»: "
    "null, z: a.k}/*typed-tables*/ RETURN a.k AS x, a AS y",
    "MATCH (a@label) WITH a, a.k AS j SET a.l = @nest_j/*strict-types*/ RETURN a.k AS x, a.l AS y",
    "MATCH (a@label) SET a:C:D:E:F:G«¦ REMOVE a:A:B:C:D:E» RETURN a.k AS x, size(labels(a)) AS y",
    // Deleting
    "MATCH (a@labels) WHERE @test_a DETACH DELETE a RETURN count(*) AS x, 1 AS y",
    "MATCH (a)-[r@types]->() WHERE @fact_r DELETE r RETURN a.k AS x, count(*) AS y",
    "MATCH (a {k: @int})«-[r]-/*typed-tables*/¦-[r]->¦<-[r]-»() DELETE r WITH count(*) AS x MATCH "
    "(b)@hop_q(c) RETURN x, [b.k, q.k, c.k] AS y",
    "MATCH p = (a {k: @int})-[@types]->() DETACH DELETE p/*only-patterns-bind-entities*/ RETURN "
    "count(*) AS x, 1 AS y",
    "MATCH (a@label) WHERE @fact_a OPTIONAL MATCH (a)-[r]-() DELETE r, a/*typed-tables*/ RETURN "
    "count(*) AS x, 1 AS y",
    "MATCH (a@label) WHERE @fact_a WITH a, a.k AS x DETACH DELETE a CREATE (b:A {k: 50 + x, n: "
    "@int})-[:R {k: 50 + x}]->(b) RETURN x, b.k AS y",
    "MATCH (a@label)-[r@type]->(b@label) WITH a, b, r, r.k AS x DELETE r CREATE (b)-[q:R {k: 20 + "
    "x, n: @int}]->(a) RETURN x, q.k AS y",
    "MATCH (a:A {k: 0}), (b:B {k: 1}) CREATE (a)-[:R {k: 21}]->(b), (a)-[:R {k: 22}]->(b) WITH a, "
    "b MATCH (a)-[r]->(b) WHERE r.k «<> 21¦> 20¦>= 0¦= 22» DELETE r RETURN count(*) AS x, 1 AS y",
    "MATCH (a)-[r@type]->(b) WHERE @fact_r WITH [r, a] AS j, {j: b} AS m DETACH DELETE «j[0]¦j[1], "
    "m.j¦j[0], j[0]¦null»/*only-patterns-bind-entities*/ RETURN count(*) AS x, 1 AS y",
    "MATCH p = (a@label)«@walk¦-[*1..2]->»() WHERE a.k = @int DETACH DELETE "
    "p/*only-patterns-bind-entities*/ RETURN count(*) AS x, 1 AS y",
    // Loops and subqueries
    "FOREACH (j IN «[1, 2]¦[]¦[@int, 6]¦null» | «CREATE (:A {k: 60, n: j})¦MERGE (:B {n: j})») "
    "RETURN 1 AS x, 1 AS y",
    "MATCH (a@label) FOREACH (j IN a.l | CREATE (a)-[:S {n: j}]->(:B {n: a.k})) RETURN a.k AS x, 1 "
    "AS y",
    "MATCH (a@label) WITH collect(a) AS j FOREACH (b IN j | «SET @change_b¦REMOVE b:A¦DETACH "
    "DELETE b¦FOREACH (e IN [1, 2] | CREATE (:C {n: e + b.k}))») RETURN size(j) AS x, 1 AS y",
    "MATCH (a@label) CALL { WITH a «SET @change_a¦CREATE (a)-[:R {n: a.k}]->(:C)¦MATCH (a)-[r]->() "
    "DELETE r» } RETURN a.k AS x, 1 AS y",
    "MATCH (a@label) CALL { WITH a CREATE (b:C {n: a.k}) RETURN b.n AS y«¦ UNION ALL WITH a RETURN "
    "a.n AS y» } RETURN a.k AS x, y",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace

Outlines writing_outlines() { return kWriting; }

}  // namespace dinkel::generators
