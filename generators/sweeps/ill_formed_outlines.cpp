#include "generators/sweeps/outlines.h"

namespace dinkel::generators {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long outline takes two lines
constexpr std::string_view kIllFormed[] = {
    // Scopes
    "«RETURN z¦MATCH (a) RETURN z.k¦MATCH (a) WHERE z.n = 1 RETURN a.k¦UNWIND z AS x RETURN "
    "x¦WITH z AS x RETURN x»",
    "MATCH (a) «SET z.n = 1¦SET a.n = z¦SET z:A¦REMOVE z.n¦REMOVE z:A¦DELETE z¦SET a += z»",
    "«CREATE¦MERGE¦MATCH» (a:A {n: z}) RETURN a.n",
    "«CREATE¦MERGE¦MATCH» (:A)-[r:R {n: z}]->(:A) RETURN r.n",
    "MATCH (a) WITH a.k AS x RETURN «a¦x ORDER BY a.k»",
    "MATCH (a) RETURN «DISTINCT a.n¦count(a)» AS x ORDER BY a.k",
    "RETURN «[e IN [1] | z]¦[e IN z | e]¦[e IN [1] WHERE z | e]¦any(e IN [1] WHERE z)¦[e IN [1] "
    "| e] + e» AS x",
    "RETURN «reduce(j = z, e IN [1] | j)¦reduce(j = 0, e IN z | j)¦reduce(j = 0, e IN [1] | "
    "z)¦reduce(j = 0, e IN [1] | j) + j» AS x",
    "MATCH (a) RETURN «[(a)-->(b) | z]¦[(a)-->(b) WHERE z | 1]¦[(a)-->(b) | 1] + b» AS x",
    "MATCH (a) WHERE (a)-[«r¦»]->(z) RETURN a.k",
    "FOREACH (j IN [1] | CREATE (a:A)) RETURN «a¦j»",
    "FOREACH (j IN «z¦[1]» | «CREATE (:A {n: z})¦SET z.n = 1»)",
    "MATCH (a) CALL { «RETURN a.k AS x¦WITH z RETURN 1 AS x¦WITH a RETURN a¦RETURN 1 AS a¦MATCH "
    "(b) RETURN b.k» } RETURN 1 AS y",
    "MATCH (a) CALL { WITH «a.k AS j¦a WHERE a.k = 1¦a ORDER BY a.k¦a LIMIT 1¦a SKIP 1¦a AS "
    "b¦DISTINCT a» RETURN 1 AS x } RETURN x",
    "«RETURN *¦MATCH () RETURN *¦CALL { RETURN * } RETURN 1»",
    "RETURN $«z¦z + 1» AS x",
    // Declarations
    "MATCH (a) «CREATE¦MERGE» «(a)¦(a:A)¦(a {n: 1})¦(a:A)-[:R]->(:A)¦(a {n: 1})-[:R]->(:A)»",
    "MATCH (a)-[r]->(b) «CREATE¦MERGE» (a)-[r:R]->(b)",
    "MATCH «(a)-[a]->()¦()-[a]->(), (a)¦a = (a)-->()¦a = ()-[a]->()¦()-[a]->()-[a]->()¦a = (), a "
    "= ()» RETURN 1 AS x",
    "«WITH 1 AS a¦UNWIND [1] AS a¦MATCH ()-[a]->()¦MATCH a = ()» MATCH (a)-->() RETURN 1 AS x",
    "«WITH 1 AS a¦MATCH (a)» «UNWIND [1] AS a¦MATCH a = ()-->()¦MATCH ()-[a]->()» RETURN 1 AS x",
    "«RETURN 1 AS x, 2 AS x¦WITH 1 AS x, 2 AS x RETURN x¦MATCH (a) RETURN a.k, a.k¦MATCH (a) "
    "WITH a.k RETURN 1»",
    // Patterns to write
    "«CREATE¦MERGE» (:A)«-[]->¦-[:R|S]->¦-[:R*2]->¦<-[:R]->»(:A)",
    "CREATE (:A)-[:R]-(:A)",
    "«CREATE¦MERGE» «(:A {l: @misfit})¦(:A)-[:R {l: @misfit}]->(:A)»",
    "MERGE «(:A {n: null})¦(:A)-[:R {n: null}]->(:A)»",
    "MATCH «(a:A)¦()-[a:R]->()» SET «a.l = @misfit¦a += {l: @misfit}¦a = 1¦a += [1]¦a = null»",
    "MATCH ()-[r]->() «SET¦REMOVE» r:A",
    "«WITH 1 AS a¦WITH {n: 1} AS a¦MATCH a = (:A)» «SET a.n = 1¦REMOVE a.n¦SET a:A¦DELETE "
    "a.n¦DELETE 1 + 1»",
    "OPTIONAL MATCH (a:A {k: 99}) «CREATE¦MERGE» (a)-[:R]->(:A)",
    "WITH «{n: 1}¦null» AS j «CREATE (:A {l: @nest_j})¦MATCH (a:A) SET a.l = @nest_j¦MERGE (:A {l: "
    "@nest_j})»",
    "MATCH (a) «CREATE¦MERGE¦MATCH» (a)-[«a:R¦r:R $p¦:R*1..0¦r:R {n: r.n}»]->(:A) RETURN 1 AS x",
    // Aggregates
    "MATCH (a) «WHERE count(a) > 1 RETURN 1¦RETURN count(count(a))¦RETURN a.k ORDER BY "
    "count(a)¦RETURN sum(1 + max(a.k))»",
    "«UNWIND [count(*)] AS x RETURN x¦CREATE (:A {n: count(*)})¦MATCH (a) SET a.n = "
    "count(*)¦RETURN [e IN [1] | count(e)]¦RETURN reduce(j = 0, e IN [1] | sum(e))»",
    "MATCH (a) RETURN «sum(@down count(a)@up)¦@down max(@down min(a.k)@up)@up¦[e IN [1] | @down "
    "count(e)@up]» AS x",
    // Calls
    "RETURN «nothing(1)¦abs()¦left('a')¦range(1)¦count()¦size()» AS x",
    "CALL «db.nothing()¦db.labels(1)¦db.labels() YIELD z¦db.labels() YIELD label, label»«¦ "
    "RETURN 1 AS x»",
    "WITH 1 AS label CALL db.labels() YIELD label RETURN label",
    // The order of clauses
    "«MATCH (a)¦WITH 1 AS x¦UNWIND [1] AS x¦MATCH (a) WITH a¦CALL { RETURN 1 AS x }¦CALL { MATCH "
    "(a) } RETURN 1»",
    "«CREATE (:A)¦MERGE (:A)¦MATCH (b) SET b.n = 1¦OPTIONAL MATCH (b)» «MATCH (a)¦UNWIND [1] AS "
    "a» RETURN 1 AS x",
    "RETURN 1 AS x «RETURN 2 AS y¦MATCH (a) RETURN 1¦CREATE (:A)»",
    "FOREACH (j IN [1] | «MATCH (a) SET a.n = 1¦WITH j CREATE (:A)¦RETURN j»)",
    "RETURN 1 AS x UNION «RETURN 1 AS y¦RETURN 1 AS x, 2 AS y¦CREATE (:A)¦RETURN 2 AS x UNION "
    "ALL RETURN 3 AS x»",
    "CALL { RETURN 1 AS x UNION «RETURN 1 AS y¦RETURN 1 AS x, 2 AS y¦CREATE (:A)¦CALL { RETURN 1 "
    "AS x UNION RETURN 2 AS y } RETURN x» } RETURN x",
    // Operands
    "UNWIND [1, 2] AS x «RETURN x¦WITH x ORDER BY x» «SKIP¦LIMIT» «-1¦1.5¦'a'¦x¦null¦true»",
    "MATCH (a) WHERE «1¦'a'¦a¦a.k¦[true]¦a.k + 1¦NOT a.k¦a.s AND true» RETURN a.k",
    "MATCH (a) RETURN «a.k.z¦a.l['a']¦a[0]¦a.s[0..1]¦a.k:A¦a.l.z» AS x",
    "«UNWIND [1] AS j FOREACH (e IN j | CREATE (:A))¦RETURN [e IN 1 | e]¦RETURN all(e IN 'a' "
    "WHERE true)¦WITH 1 AS j RETURN j {.k}»",
    "RETURN «9223372036854775808¦-9223372036854775809¦1e999¦0x8000000000000000¦1 +¦'a¦[1¦1 2» AS "
    "x",
    // Shortest paths
    "MATCH (a:A), (b:B) WITH a, b MATCH p = "
    "«allShortestPaths¦shortestPath»(«(a)-[*2..3]->(b)¦(a)¦(a)-[*]->()-[*]->(b)¦(a)-[*]->(:B)») "
    "RETURN length(p) AS x",
    "MATCH (a:A), (b:B) RETURN length(«allShortestPaths¦shortestPath»(«(a)-[*2..]->(b)¦(a)-[* "
    "{n: 1}]->(b)¦(a)-[*]->()¦(a:A)-[*]->(b)¦(a)-[*]-(b)¦(a)-->()-->(b)»)) AS x",
    "MATCH (a)-[*«2..1¦3..0»]->(b) RETURN a.k",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace

Outlines ill_formed_outlines() { return kIllFormed; }

}  // namespace dinkel::generators
