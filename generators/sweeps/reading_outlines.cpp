#include "generators/sweeps/outlines.h"

namespace dinkel::generators {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long outline takes two lines
constexpr std::string_view kReading[] = {
    // Scans and seeks
    "MATCH (a@labels)@where_a RETURN a.k AS x, a.@key AS y",
    "MATCH (a@label) WHERE @bound_a RETURN a.k AS x, a AS y",
    "MATCH (a@label) WHERE @bound_a «AND¦OR» @bound_a RETURN a.k AS x, a.n AS y",
    "MATCH (a@label {@entry})@where_a RETURN a.k AS x, a.s AS y",
    "MATCH (a:A) WHERE a.n «>¦>=¦=» @int AND a.n «>¦>=¦<¦<=¦=» @int AND a.n «<¦<=» «2¦3» RETURN "
    "a.k AS x, a.n AS y",
    "MATCH (a:A) WHERE a.s «>¦>=¦=» @text AND a.s «>¦>=¦<¦<=¦=» @text RETURN a.k AS x, a.s AS y",
    "MATCH (a@label) WHERE a.«n¦s¦t¦f» IN «[]¦[@int, null]¦[@text, @int, true, @float]¦[[1], "
    "2]»/*strict-types*/ RETURN a.k AS x, a.n AS y",
    "MATCH (a@label) WHERE a.«n¦s¦l» @is "
    "«null¦true¦@ints¦@text¦@float¦9007199254740993»/*strict-types*/ RETURN a.k AS x, a.n AS y",
    "MATCH (a@label) WHERE «@int IN a.l¦a.t = true¦a.l = @ints¦a.n = a.k¦a.n + a.k = @int» RETURN "
    "a.k AS x, a.l AS y",
    "MATCH (a) WHERE «a:A¦a:A:B¦NOT a:B¦a:A OR a:B¦a:Z¦a:A AND @fact_a» RETURN a.k AS x, labels(a) "
    "AS y",
    "«OPTIONAL ¦»MATCH (a«:Z¦:A:Z¦»)«-[:Z]->()¦-[:Z|R]->()¦-[:Z*0..1]->()¦» RETURN count(a) AS x, "
    "count(a.z) AS y/*typed-tables*/",
    "MATCH (a@labels) WHERE «1 @is 2¦true¦null¦@int @is 2» «AND¦OR¦XOR» «@fact_a¦false¦1 < 2¦null» "
    "RETURN a.k AS x, 1 AS y",
    "MATCH (a@labels) WHERE «¦NOT »(@fact_a «AND¦OR¦XOR» «true¦false¦null¦1 = 1») RETURN a.k AS x, "
    "1 AS y",
    "MATCH (a@labels)@where_a RETURN a.k AS x, @test_a AS y",
    "MATCH (b:B) WITH b MATCH (a:A) WHERE a.«n @is b.n¦s @is b.s¦n IN b.l¦n = b.n + @int¦n > b.n "
    "AND a.s = b.s» RETURN a.k AS x, b.k AS y",
    "MATCH (a)-[r:R]->(b) WHERE @bound_r RETURN r.k AS x, [a.k, b.k] AS y",
    "MATCH (a@labels)«-[r:R {@entry}]->¦<-[r:R {n: @int}]-¦-[r:R {n: @int}]-»(b@labels) RETURN r.k "
    "AS x, [a.k, b.k] AS y",
    "MATCH (a@label) WITH a MATCH (a)«-[r:R]->¦<-[r:R]-»(b) WHERE r.n @is «a.n¦@int» RETURN r.k AS "
    "x, b.k AS y",
    "MATCH (a), (b) WITH a, b MATCH (a)-[r:R]->(b) WHERE @bound_r RETURN r.k AS x, a.k AS y",
    "MATCH (a@label) WHERE @down a.n@up @is @int «AND¦OR» @bound_a RETURN a.k AS x, a.n AS y",
    "MATCH (b:B) WITH b MATCH (a:A) WHERE (a.n @is b.n «AND¦OR» (a.s @is b.s «AND¦OR» (a.n = @int "
    "«AND¦OR» (b.n IN a.l «AND¦OR» a.f @is b.f)))) «AND¦OR» a.n IN [b.k, @int] RETURN a.k AS x, "
    "b.k AS y",
    "MATCH (a@label) WHERE «@text¦@float¦true¦null¦[1]» IN a.l/*strict-types*/«¦ OR @bound_a» "
    "RETURN a.k AS x, a.l AS y",
    "MATCH (b:B) WITH b MATCH (a:A) WHERE a.n @is @down b.n@up«¦ AND a.s @is b.s¦ OR (a.f @is b.f "
    "AND (a.n > 0 OR a.s = b.s))» RETURN a.k AS x, b.k AS y",
    // Seeks by id
    "MATCH (b@label) WITH id(b) AS j MATCH (a@labels) WHERE id(a) = j RETURN a.k AS x, a.n AS y",
    "MATCH (a@labels) WHERE «id(a) @is @int¦@int @is id(a)¦id(a) IN [@int, 5]¦id(a) @is "
    "«-1¦100¦null¦1.5»» RETURN a.k AS x, 1 AS y",
    "MATCH (a@label) WHERE id(a) «>¦>=» @int AND id(a) «<¦<=¦=¦>» «2¦4¦6» RETURN a.k AS x, 1 AS y",
    "MATCH ()-[q@type]->() WITH id(q) AS j MATCH (a)-[r]->() WHERE id(r) = j RETURN r.k AS x, a.k "
    "AS y",
    "MATCH (a) WHERE id(a) «=¦<¦>=» «1¦2¦3»«¦ AND id(a) <= 4» RETURN a.k AS x, a.n AS y",
    // Expansions
    "MATCH (a@labels)@hop_r(b@labels)@where_r RETURN r.k AS x, [a.k, b.k] AS y",
    "MATCH (a@labels)@hop(b@labels)@where_b RETURN «¦DISTINCT »a.k AS x, b.k AS y",
    "MATCH (a@labels)@hop_r(b@labels)@hop_q(c@labels)«@where_a¦@where_b¦@where_c» RETURN [r.k, "
    "q.k] AS x, [a.k, b.k, c.k] AS y",
    "MATCH (a@labels)@hop()@hop(@labels)«¦@hop()»@hop(c)@where_c RETURN DISTINCT a.k AS x, c.k AS "
    "y",
    "MATCH (a)@hop_r(b), (a)@hop_q(c@labels)«¦, (a)@hop(:B)» RETURN DISTINCT a.k AS x, [b.k, c.k] "
    "AS y",
    "MATCH (a@labels)@hop_r(b)«¦@hop(c)»@hop_q(a) RETURN DISTINCT a.k AS x, [r.k, q.k] AS y",
    "MATCH (a@labels)@hop_r(a) RETURN a.k AS x, r AS y",
    "MATCH (a@labels), (b@labels) WITH a, b MATCH (a)@hop_r(b@labels) RETURN r.k AS x, [a.k, b.k] "
    "AS y",
    "MATCH (a)@hop_r(b) WITH a, b MATCH (a@label)@hop(b) RETURN DISTINCT a.k AS x, b.k AS y",
    "MATCH (a)@where_a WITH a MATCH (a@label)«¦, (a:B)» RETURN a.k AS x, a.n AS y",
    "MATCH ()-[r@types]->() WITH r MATCH (a)«-[r]->¦-[r]-¦<-[r:R]-»(b@labels) RETURN r.k AS x, "
    "[a.k, b.k] AS y",
    "MATCH p = (a@labels)@hop(b)«¦@hop()»@where_a RETURN p AS x, length(p) AS y",
    "MATCH (a)@hop_r(b)@where_r RETURN [startNode(r).k, endNode(r).k] AS x, type(r) AS y",
    "UNWIND range(1, «17¦40») AS j MATCH (a@label {n: j % 4})@hop_r(b) RETURN b.k AS x, sum(j) AS "
    "y",
    "MATCH (a:A {k: "
    "0})-[:R|S]->(@labels)«-[:R|S]->¦<-[:R|S]-¦-[:R|S]-»()@hop(@labels)«@hop¦<-[:S|R]-»()«@hop¦-[:"
    "R*1..2]->»()«¦@hop(@labels)@hop()¦<-[:R|S]-(:B)-[*0..1]->()»@hop(c) RETURN DISTINCT a.k AS x, "
    "c.k AS y",
    // Paths of variable length
    "MATCH (a@labels)@walk(b@labels)@where_a RETURN «¦DISTINCT »a.k AS x, b.k AS y",
    "MATCH p = (a@labels)@walk(b@labels)@where_b RETURN p AS x, length(p) AS y",
    "MATCH (a@label)@walk_r(b) RETURN [e IN r | e.k] AS x, b.k AS y",
    "MATCH (a)-[r@types*1..«2¦3» {«n: @int¦t: true»}]->(b) RETURN a.k AS x, b.k AS y",
    "MATCH p = (a@label)@walk(b) WHERE «all¦none¦any»(e IN relationships(p) WHERE @fact_e) RETURN "
    "[e IN nodes(p) | e.k] AS x, b.k AS y",
    "MATCH (a:A), (b@labels) WITH a, b MATCH «p = ¦»(a)@walk(b) RETURN a.k AS x, b.k AS y",
    "MATCH «p = ¦»(a@label)«@hop_r(b)@walk¦@walk(b)@hop_r¦@walk(b)@walk»(c@labels) RETURN [a.k, "
    "c.k] AS x, count(*) AS y",
    "MATCH p = (a:A)«@hop()@walk¦@walk()@hop»(c:B) RETURN [e IN nodes(p) | e.k] AS x, [e IN "
    "relationships(p) | e.k] AS y",
    "MATCH (a:A), (b:B) WHERE a.k <> b.k WITH a, b MATCH p = "
    "«allShortestPaths¦allShortestPaths¦shortestPath»((a)«-[@types*]->¦<-[*..3]-¦-[@types*]-»(b)) "
    "RETURN [a.k, b.k] AS x, length(p) AS y",
    "MATCH (a:A), (b:B) WHERE a.k <> b.k WITH a, b MATCH p = "
    "allShortestPaths((a)«-[*]->¦<-[*]-¦-[*..3]-»(b)) RETURN p AS x, a.k AS y",
    "MATCH (a:A), (b@labels) WHERE a.k <> b.k RETURN [a.k, b.k] AS x, "
    "length(shortestPath((a)«-[@types*]->¦<-[*]-¦-[*«0¦1»..2]->»(b))) AS y",
    "MATCH (a@label) ((c)-[r@types]->(d)@where_r){«1,2¦0,2¦2»} (b) RETURN [e IN d | e.k] AS x, a.k "
    "AS y",
    "MATCH p = «ALL SHORTEST¦SHORTEST 2 GROUPS¦ANY SHORTEST» (a:A)-[@types]->{1,3}(b:B) RETURN "
    "[a.k, b.k] AS x, length(p) AS y",
    "MATCH (a {k: 0}), (b {k: «1¦1¦2¦3»}) WITH a, b, "
    "shortestPath((a)«-[*]->¦-[:R*]->¦-[:S|R*..3]->¦-[:Z|R*0..]->»(b)) AS p RETURN length(p) AS x, "
    "size(nodes(p)) AS y",
    // Joins
    "MATCH (a@label), (b@labels)«¦ WHERE @test_a AND @fact_b» RETURN a.k AS x, b.k AS y",
    "MATCH (a@labels), (b@labels) WHERE «a.n = b.n¦b.s = a.s¦a.l = b.l¦a.n = b.f¦a.n + @int = "
    "b.k¦a.t = b.t AND a.k < b.k» RETURN a.k AS x, b.k AS y",
    "MATCH (a:A), (b:B), (c@label) WHERE a.n «=¦=¦<» b.n AND «b.n = c.n¦a.s = c.s¦@fact_c¦a.k + "
    "b.k = c.k» RETURN [a.k, b.k] AS x, c.k AS y",
    "MATCH (a)-[r@type]->(), (b)-[q@type]->(c) WHERE «r.n = q.n¦a.n = c.n¦a = c» RETURN r.k AS x, "
    "q.k AS y",
    "MATCH (a@label)@where_a MATCH (b@label) WHERE a.n @is b.n OR @fact_b RETURN a.k AS x, b.k AS "
    "y",
    "MATCH (a:A)-[r]->(b)<-[q]-(c:B) USING JOIN ON b RETURN r.k AS x, q.k AS y",
    "MATCH (a:A), (b:B), (c:A), (d:B) WHERE a.n = b.n AND «c.n = d.n¦b.s = c.s AND c.n = d.n¦a.k + "
    "c.k = d.k» RETURN [a.k, b.k] AS x, [c.k, d.k] AS y",
    "MATCH (a:A), (b:B), (c:B) WHERE «a.k < b.k¦a.n <> c.n¦a.n = b.n» AND «b.k < c.k¦a.s = b.s¦c.n "
    "= a.n + b.n» RETURN [a.k, b.k] AS x, c.k AS y",
    // Optional matches
    "MATCH (a@labels) OPTIONAL MATCH (a)@hop_r(b@labels)«@where_r¦@where_b» RETURN a.k AS x, [r.k, "
    "b.k] AS y",
    "MATCH (a@labels) OPTIONAL MATCH (a)@hop_r(b) RETURN a.k AS x, «r.k¦count(r)¦b» AS y",
    "MATCH (a@label) OPTIONAL MATCH (a)@hop_r(b) OPTIONAL MATCH (b)@hop_q(c@labels) RETURN [a.k, "
    "b.k] AS x, [q.k, c.k] AS y",
    "MATCH (a@label) OPTIONAL MATCH (b@label) WHERE b.n «=¦>» a.n«¦ + @int» RETURN a.k AS x, b.k "
    "AS y",
    "OPTIONAL MATCH (a@label) WHERE @test_a WITH a «OPTIONAL ¦»MATCH (a)«@hop_r¦@walk»(b) RETURN "
    "a.k AS x, b.k AS y",
    "MATCH (a:A), (b:B) OPTIONAL MATCH p = (a)«@hop¦@walk»(b) RETURN [a.k, b.k] AS x, length(p) AS "
    "y",
    // Semi-joins and patterns in expressions
    "MATCH (a@labels) WHERE «¦NOT »@linked_a RETURN a.k AS x, a.n AS y",
    "MATCH (a@labels) WHERE «¦NOT »@linked_a «AND¦OR¦OR» «¦NOT »«@linked_a¦@fact_a» RETURN a.k AS "
    "x, a.n AS y",
    "MATCH (a@labels) WHERE «@fact_a OR (@linked_a AND @linked_a)¦(@fact_a AND @linked_a) OR NOT "
    "@linked_a¦@linked_a XOR @fact_a» RETURN a.k AS x, 1 AS y",
    "MATCH (a:A), (b@labels) WHERE «¦NOT »(a)«@hop¦@walk»(b) RETURN a.k AS x, b.k AS y",
    "MATCH (a@labels) WITH a, CASE WHEN @linked_a THEN 1 ELSE 0 END AS y RETURN a.k AS x, y",
    "MATCH (a@labels) WHERE «¦NOT »EXISTS { MATCH (a)@hop_r(b) WHERE @fact_b }«¦ OR @fact_a» "
    "RETURN a.k AS x, a.n AS y",
    "MATCH (a) WHERE «¦NOT »EXISTS { «¦MATCH »(a«@label¦@label {n: @int}¦ {n: @int}») } RETURN a.k "
    "AS x, a.n AS y",
    "MATCH (a@labels) RETURN a.k AS x, «COUNT¦EXISTS» { MATCH (a)@hop_r(b@labels)@where_r } AS y",
    "MATCH (a@labels) RETURN a.k AS x, «exists(@linked_a)¦COLLECT { MATCH (a)@hop_r(b) RETURN r.k "
    "ORDER BY r.k }» AS y",
    "MATCH (a@labels) RETURN a.k AS x, [(a)@hop_r(b@labels)@where_b | «r.k¦b.k¦[r.k, a.k]»] AS y",
    "MATCH (a@labels) WHERE size([p = (a)«@hop_r¦@walk»() | length(p)]) @is @int RETURN a.k AS x, "
    "1 AS y",
    // Aggregation, DISTINCT, sorting and paging
    "MATCH (a@labels) RETURN count(«a¦*») AS x, 1 AS y",
    "MATCH («¦¦:A»)-[r@types]->() RETURN count(«r¦*») AS x, 1 AS y",
    "MATCH (a@labels)@where_a RETURN @total_a AS x, @total_a AS y",
    "MATCH (a@labels)@where_a RETURN a.@key AS x, @total_a AS y",
    "MATCH (a)@hop_r(b) RETURN «a¦[a.n, b.n]¦{n: a.n}¦r» AS x, «@total_r¦@total_b» AS y",
    "MATCH (a)@hop_r() WITH a, count(r) AS y WHERE y @is @int RETURN a.k AS x, y",
    "MATCH (a) WITH a.@scalar AS j, count(*) AS x RETURN «¦DISTINCT »x, count(j) AS y",
    "MATCH (a@labels) RETURN DISTINCT a.@key AS x, «1¦a.t» AS y",
    "MATCH p = (a)@hop_r(b) WITH DISTINCT «a¦b¦r¦p¦[a, b]¦{n: a.n, l: b.l}» AS x RETURN x, 1 AS y",
    "MATCH (a@labels) RETURN a.«@scalar¦@scalar¦l/*strict-types*/» AS x, a.k AS y ORDER BY "
    "x@order, y@order«¦ @page¦ @page»",
    "MATCH (a@labels)@where_a RETURN a.k AS x, a.n AS y ORDER BY «a.s¦a.n + a.f¦-a.n¦a.t»@order, "
    "a.k @page",
    "MATCH (a@labels) WITH a ORDER BY a.k@order @page MATCH (a)@hop_r(b) RETURN a.k AS x, r.k AS y",
    "MATCH (a@labels) WITH a @page RETURN count(*) AS x, 1 AS y",
    "MATCH (a@labels)@hop_r(b) WITH r @page RETURN count(r) AS x, 1 AS y",
    "MATCH (a) WITH a ORDER BY a.n@order, a.k «LIMIT 5¦@page» WHERE @fact_a RETURN collect(a.k) AS "
    "x, count(*) AS y",
    "MATCH (a) RETURN DISTINCT a.@scalar AS x, 1 AS y ORDER BY x@order @page",
    "MATCH (a) RETURN a.@scalar AS x, count(*) AS y ORDER BY «y¦count(*)»@order, x @page",
    "MATCH (a:A) WHERE a.n «IS NOT NULL¦> 0¦>= @int» RETURN a.n AS x, 1 AS y ORDER BY a.n@order«¦ "
    "LIMIT 2»",
    "UNWIND [2, 'b', 1.5, null, true, [1], {a: 1}, 'a', false, [], [1, null], "
    "@int]/*strict-types*/ AS x RETURN «¦DISTINCT »x, 1 AS y ORDER BY x@order«¦ @page»",
    "UNWIND range(1, «70¦300») AS j WITH j * 37 % «11¦101» AS x, j AS y RETURN x, y ORDER BY "
    "x@order, y LIMIT «3¦20»",
    "MATCH (a@labels) RETURN a.t AS x, «[[[[count(*) + 1]]], [1 + (2 * (3 + abs(sum(a.n))))]]¦{j: "
    "{j: [max(a.k), min(a.k)]}}¦CASE WHEN count(a) > 1 THEN -sum(a.k) ELSE size(collect(a)) END» "
    "AS y",
    "MATCH (a@labels) WITH a.n AS x, sum(a.k) AS y ORDER BY «x¦y», x@order RETURN x, y + x AS y",
    "MATCH (a@labels) RETURN a.n AS x, a.n + count(*) AS y ORDER BY «x + 1¦y * 2, x¦a.n»@order",
    "UNWIND [1e308, 1e308, @float, 1e308] AS j RETURN avg(j) > 1e307 AS x, max(j) AS y",
    "MATCH (a@labels) RETURN a.t AS x, @down «count(*)¦sum(a.k)¦max(a.n) + @down count(a)@up»@up "
    "AS y",
    "MATCH (a@labels) RETURN @down a.n@up AS x, «sum¦max¦count»(@down a.k@up) AS y ORDER BY @down "
    "x@up, x",
    "MATCH (a@labels) WITH a, @nest_a AS j RETURN j = @nest_a AS x, size(j) AS y/*strict-types*/",
    // UNWIND, WITH and binders
    "MATCH (a@labels) UNWIND «a.l¦[a.n, @int]¦range(1, a.k)¦[]» AS y RETURN a.k AS x, y",
    "UNWIND [[1, 2], [@int], [3, 3]] AS j UNWIND j AS x RETURN x, size(j) AS y",
    "MATCH (a@label) WITH collect(a) AS j UNWIND j AS b «¦MATCH (b)@hop_r() »RETURN b.k AS x, "
    "size(j) AS y",
    "MATCH (a@labels) WITH *, a.n AS y WHERE y @is @int WITH * RETURN a.k AS x, y",
    "MATCH p = (a@label)@hop_r(b) WITH p, a AS b, b AS a RETURN [a.k, b.k] AS x, "
    "«nodes(p)¦relationships(p)¦p» AS y",
    "MATCH (a@labels) RETURN a {.k, .@scalar, z: @int} AS x, «a {.*}¦properties(a)¦keys(a)¦a['n']» "
    "AS y",
    "MATCH (a@labels) RETURN [e IN a.l WHERE e @is a.n | e + a.k] AS x, reduce(j = a.k, e IN a.l | "
    "j * 2 + e) AS y",
    "MATCH (a@labels) WITH a, {j: {j: a}, l: [a.l]} AS m WHERE m.j.j.n @is @int RETURN m.l[0] AS "
    "x, m.j.j.k AS y",
    "MATCH (a@label) WHERE abs(-(1 + (2 * (3 - abs(a.n + (1 - a.k)))))) @is @int + 4 RETURN a.k AS "
    "x, 1 AS y",
    "MATCH p = (a)@hop_r(b) MATCH q = (b)@hop(c) RETURN «p = q¦p <> p¦a = c¦[a, r] = [c, r]¦r IN "
    "relationships(q)» AS x, count(*) AS y",
    "MATCH (a@label) OPTIONAL MATCH (a)-[:S]->(b) RETURN b {.*, z: a.k} AS x, a {.*, n: @int, z: "
    "b.k} AS y",
    // Unions and subqueries
    "MATCH (a:A) RETURN a.n AS x, a.t AS y UNION«¦ ALL» MATCH (b@label)@where_b RETURN b.n AS x, "
    "b.t AS y",
    "MATCH (a:A) RETURN a.n AS x, 1 AS y UNION UNWIND [@int, 1] AS x RETURN x, 1 AS y UNION MATCH "
    "()-[r]->() RETURN count(r) AS x, 1 AS y",
    "MATCH (a@labels) CALL { WITH a MATCH (a)@hop_r(b) RETURN @total_r AS y } RETURN a.k AS x, y",
    "MATCH (a@labels) CALL { WITH a MATCH (a)@hop_r() RETURN r.k AS y ORDER BY y@order @page } "
    "RETURN a.k AS x, y",
    "MATCH (a@label) CALL { WITH a MATCH (a)-[r]->() RETURN r.n AS y UNION«¦ ALL» WITH a RETURN "
    "a.n AS y } RETURN a.k AS x, y",
    "MATCH (a@label) CALL { MATCH (b@label)@where_b RETURN «¦DISTINCT »b.n AS y } RETURN a.k AS x, "
    "y",
    "CALL { MATCH p = (a@label)@hop() RETURN «*¦a, p» } CALL { WITH a CALL { WITH a RETURN a.n AS "
    "j } RETURN j + 1 AS y } RETURN p AS x, y",
    "MATCH (a@labels) OPTIONAL CALL (a) { MATCH (a)@hop_r() WHERE @fact_r RETURN r.k AS y } RETURN "
    "a.k AS x, y",
    "MATCH (a@label) CALL { WITH a MATCH (a)@hop_r(b) WHERE @fact_b «OR¦AND» NOT @linked_b MATCH "
    "(c@label), (d:B) WHERE c.n = d.n UNWIND [1, 2] AS j OPTIONAL MATCH (c)-[q:S]->() RETURN "
    "count(q) + sum(j) AS y } CALL { WITH y RETURN y AS j UNION WITH y RETURN y + 1 AS j } RETURN "
    "a.k AS x, j AS y",
    "CALL { CALL { RETURN @int AS x UNION«¦ ALL» RETURN 2 AS x } RETURN x UNION ALL CALL { MATCH "
    "(a:A) RETURN a.n AS x } RETURN x } RETURN x, 1 AS y",
    "CALL db.«labels() YIELD label¦relationshipTypes() YIELD relationshipType» AS x«¦ WHERE x <> "
    "'A'» RETURN x, @int AS y",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace

Outlines reading_outlines() { return kReading; }

}  // namespace dinkel::generators
