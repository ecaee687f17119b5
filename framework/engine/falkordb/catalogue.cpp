#include "engine/falkordb/catalogue.h"

#include <functional>

#include "support/text.h"
#include "support/version.h"

namespace dinkel::engine::falkordb {
namespace {

using namespace cypher;

void add_other_overloads(std::vector<Function>& table) {
  const Type list = kGeneric.list();
  const Argument position{kInteger, Domain::kNotNull};
  const Argument flag{kBoolean, Domain::kNotNull};
  define(table, "pow atan2", {kInteger, kInteger}, kFloat);
  define(table, "toJSON", {kPoint}, kString);
  define(table, "exists", {kAny}, kBoolean);
  define(table, "intern", {kString}, kString);
  define(table, "list.remove", {list, position, position}, list);
  define(table, "list.insert", {list, position, kGeneric, flag}, list);
  define(table, "list.insertListElements", {list, list, position, flag}, list);
  define(table, "string.join", {{kString.list(), Domain::kNotNull}}, kString);
  define(table, "string.replaceRegEx", {kString, {kString, Samples{"'a'", "'b*'", "'[A-Z]'"}}},
         kString);
  define(table, "indegree outdegree", {kNode, {kString, Samples{"'R'", "'S'", "'Z'"}}}, kInteger);
  define(table, "indegree outdegree",
         {kNode, {kString.list(), Samples{"['R']", "['R', 'S', 'R']", "['Z', 'S']"}}}, kInteger);
  define(table, "hasLabels", {kNode, {kString.list(), Samples{"['A']", "['A', 'B']", "[]"}}},
         kBoolean);
  for (const Type type : {kDate, kLocalTime, kLocalDateTime, kDuration, kPoint}) {
    define(table, "toString typeOf", {type}, kString);
  }
  for (const Type type : {kNode, kRelationship, kPath, kMap}) {
    define(table, "typeOf", {type}, kString);
  }
  const Argument vector{
      kAny, Samples{"vecf32([1, 2.5, -3])", "vecf32([0.5, 0, 4])", "vecf32([1, 1, 1])", "null"}};
  define(table, "vecf32", {{kFloat.list(), Samples{"[1.5, -2]", "[]", "[0.1]", "null"}}}, kAny);
  define(table, "vec.euclideanDistance vec.cosineDistance", {vector, vector}, kFloat);
}

void add_other_constructors(std::vector<Function>& table) {
  define(table, "date",
         {{kString, Samples{"'20150721'", "'2015-07'", "'2015-W30-2'", "'2015-W30'", "'2015-202'",
                            "'2015202'", "'2015'", "'2021-01-03'"}}},
         kDate);
  define(table, "date",
         {{kMap, Samples{"{year: 1984}", "{year: 1984, month: 10}", "{year: 1984, quarter: 3}",
                         "{year: 2021, week: 1, dayOfWeek: 7}",
                         "{year: 1984, quarter: 3, dayOfQuarter: 45}"}}},
         kDate);
  define(table, "localtime",
         {{kString, Samples{"'214032'", "'2140'", "'21'", "'21:40:32.142'", "'21:40:32.1'",
                            "'214032.1234'", "'21:40:32.12345678'"}}},
         kLocalTime);
  define(table, "localtime", {{kMap, Samples{"{hour: 12, minute: 31, second: 14}"}}}, kLocalTime);
  define(table, "localdatetime",
         {{kString, Samples{"'2015-07-21T21:40'", "'20150721T214032'", "'2015-07-21'"}}},
         kLocalDateTime);
  define(table, "localdatetime",
         {{kMap, Samples{"{year: 1984, week: 10, dayOfWeek: 3, hour: 12, minute: 31, second: 14}",
                         "{year: 1984, quarter: 3, dayOfQuarter: 45, hour: 12}", "{year: 1984}"}}},
         kLocalDateTime);
  define(table, "duration", {{kString, Samples{"'P2W'", "'PT90M'", "'P14DT16H12M'", "'P5M'"}}},
         kDuration);
  define(table, "duration",
         {{kMap, Samples{"{years: 1, weeks: 2, hours: 3, minutes: 70}", "{days: 1.5}",
                         "{months: 0.75}", "{years: -2, seconds: -5}"}}},
         kDuration);
}

std::vector<Function> own_operators() {
  const char* of_date =
      "[$a.year, $a.quarter, $a.month, $a.week, $a.weekYear, $a.day, $a.ordinalDay, $a.weekDay, "
      "$a.dayOfQuarter]";
  const char* of_time = "[$a.hour, $a.minute, $a.second]";
  const Argument vector{kAny, Samples{"vecf32([1, 2])", "vecf32([1, 3])", "vecf32([1])"}};
  return {
      {of_date, {kDate}},
      {of_date, {kLocalDateTime}},
      {of_time, {kLocalTime}},
      {of_time, {kLocalDateTime}},
      {"[$a.years, $a.months, $a.weeks, $a.days, $a.hours, $a.minutes, $a.seconds]", {kDuration}},
      {"[$a.latitude, $a.longitude]", {kPoint}},
      {"$a + $b", {kMap, kMap}},
      // Of an integer these give an integer, where the reference interpreter expects a float.
      {"[toFloat(ceil($a)), toFloat(floor($a)), toFloat(round($a))]",
       {{kInteger, Domain::kModest}}},
      {"$a + $b", {kString, kFloat}},
      {"$a + $b", {kString, kDate}},
      {"list.sort([$a, $b, $a])", {kMap, kMap}},
      {"[toJSON({a: $a, b: [$b]}), toJSON([])]", {kString, kFloat}},
      {"$a + $b", {kBoolean, kString}},
      {"$a + $b", {kDuration, kDate}},
      {"[$a = $b, $a <> $b, $a < $b]", {vector, vector}}};
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long step takes two lines
std::vector<Outline> algorithm_outlines() {
  const std::string scope =
      "«null¦{nodeLabels: ['A']}¦{relationshipTypes: ['R']}¦{nodeLabels: ['A', 'B'], "
      "relationshipTypes: ['R', 'S']}»";
  const std::string limits =
      "«¦, relTypes: ['R']»«¦, relDirection: «'both'¦'incoming'¦'outgoing'»»«¦, weightProp: "
      "'k'»«¦, costProp: 'k', maxCost: «4¦9»», maxLen: «2¦3¦4», pathCount: «0¦1¦2¦5»}) YIELD "
      "pathWeight RETURN ";
  const std::string search = "MATCH (a) CALL algo.BFS(a, «0¦1¦2», «null¦'R'¦'S'») ";
  const std::string pairs =
      "MATCH (a:A), (b:B) WHERE a.k <> b.k WITH a, b CALL algo.SPpaths({sourceNode: a, targetNode: "
      "b" +
      limits + "a.k, b.k, pathWeight";
  const std::string sources =
      "MATCH (a@label) CALL algo.SSpaths({sourceNode: a" + limits + "a.k, pathWeight";
  const std::string forest =
      "CALL algo.MSF({weightAttribute: 'k'«¦, objective: 'maximize'»«¦, nodeLabels: ['A', 'B']»«¦, "
      "relationshipTypes: ['R']»}) ";
  return {
      {{search + "YIELD nodes UNWIND nodes AS b RETURN a.k, b.k",
        search + "YIELD nodes, edges RETURN a.k, size(nodes), size(edges)", pairs, pairs, pairs,
        sources, sources, sources,
        "MATCH (a:A {k: 0}) CALL algo.SSpaths({sourceNode: a, relTypes: ['R', 'Z', 'S'], maxLen: "
        "2, pathCount: 0}) YIELD path, pathCost RETURN length(path), pathCost",
        "MATCH (a {k: 0}), (b {k: 1}) CALL algo.SPpaths({sourceNode: a, targetNode: b, relTypes: "
        "['R', 'Z', 'S'], maxLen: 1}) YIELD path, pathCost RETURN length(path), pathCost",
        "MATCH (a) CALL algo.BFS(a, «1¦2», «'Z'¦null») YIELD edges RETURN a.k, size(edges)"}},
      {{"CALL algo.WCC(" + scope +
            ") YIELD node, componentId RETURN count(node), count(DISTINCT componentId)",
        "CALL algo.labelPropagation(" + scope +
            ") YIELD node, communityId RETURN node.k, communityId >= 0",
        "CALL algo.betweenness(" + scope + ") YIELD node, score RETURN node.k, score >= 0",
        ("CALL algo.pageRank(«null¦'A'», «null¦'R'») YIELD node, score RETURN node.k, round(score "
         "* "
         "20)"),
        "CALL algo.betweenness({samplingSize: «2¦100», samplingSeed: 1}) YIELD «node¦score» RETURN "
        "count(*)",
        "CALL algo.labelPropagation({maxIterations: «1¦5»}) YIELD «node¦communityId» RETURN "
        "count(*)",
        "CALL algo.WCC() YIELD «node¦componentId» RETURN count(*)",
        "CALL algo.pageRank(«'Z'¦null¦'B'», «'Z'¦null») YIELD «node¦score» RETURN count(*)",
        "CALL algo.MSF(«¦null¦{relationshipTypes: ['R'«¦, 'S'»]}¦{nodeLabels: ['A']}») YIELD edges "
        "RETURN size(edges)",
        "CALL algo.MSF({weightAttribute: «'n'¦'f'¦'s'», objective: «'minimize'¦'maximize'»}) YIELD "
        "edges RETURN size(edges)",
        forest + "YIELD edges UNWIND edges AS r RETURN r.k",
        forest + "YIELD nodes UNWIND nodes AS a RETURN a.k, size(nodes)"}},
  };
}

std::vector<Outline> index_outlines() {
  const std::string indexes =
      "CALL db.indexes() YIELD label, properties, types, entitytype, language, stopwords UNWIND "
      "properties AS key RETURN label, key, size(types[key]), entitytype, language, "
      "size(stopwords)";
  const std::string words = "«'ab'¦'b'¦'a*|ab*'¦'run'¦'the'¦'ab|b'»";
  const std::string nodes = "CALL db.idx.fulltext.queryNodes('A', " + words +
                            ") YIELD node, score RETURN node.k, score > 0";
  const std::string hops = "CALL db.idx.fulltext.queryRelationships('R', " + words +
                           ") YIELD relationship RETURN relationship.k";
  const std::string near = ", 'v', «1¦2¦3», vecf32([«-0.3¦2.2¦9.0», 1])) YIELD ";
  const std::string options =
      " ON (e.v) OPTIONS {dimension: 2, similarityFunction: 'euclidean'«¦, M: 8, efRuntime: 20»}";
  const std::string each = "UNWIND range(0, 5) AS j CREATE (:A {k: 20 + j, v: ";
  const std::string seek = "MATCH (a:A) WHERE @bound_a RETURN a.k";
  const std::string within =
      "MATCH (a:A) WHERE «distance(a.v, point({latitude: 1, longitude: 2})) «<¦<=¦>» "
      "«50000¦200000¦400000»¦150000 «>¦>=» distance(point({latitude: 3, longitude: 2}), a.v)» "
      "RETURN a.k";
  return {
      {{"CREATE (:A {k: 20, s: 'the running ab'})",
        ("«CALL db.idx.fulltext.createNodeIndex(«'A'¦{label: 'A', language: 'German'}¦{label: 'A', "
         "stopwords: ['ab']}», «'s'¦{field: 's', weight: 2, nostem: true}»)¦CREATE FULLTEXT INDEX "
         "FOR (e:A) ON (e.s)«¦ OPTIONS {language: 'German', stopwords: ['b']}»»"),
        "CREATE FULLTEXT INDEX FOR ()-[e:R]-() ON (e.s)«¦ OPTIONS {weight: 2, nostem: true, "
        "phonetic: 'dm:en'}»",
        "CREATE INDEX FOR (e:A) ON (e.s)", "CREATE INDEX FOR (e:B) ON (e.s)",
        "CREATE FULLTEXT INDEX FOR (e:B) ON (e.s)", nodes, nodes, hops, hops, indexes,
        "MATCH (a:A) WHERE @fact_a «SET a.s = 'ab'¦REMOVE a:A¦DETACH DELETE a»", nodes, hops,
        "«CALL db.idx.fulltext.drop('A')¦DROP FULLTEXT INDEX FOR (e:A) ON (e.s)»", indexes}},
      {{each + "vecf32([j, 1])})-[:R {k: 20 + j, v: vecf32([j, 1])}]->(:B)",
        "CREATE VECTOR INDEX FOR (e:A)" + options, "CREATE VECTOR INDEX FOR ()-[e:R]-()" + options,
        "CALL db.idx.vector.queryNodes('A'" + near + "node, score RETURN node.k, round(score * 10)",
        "CALL db.idx.vector.queryRelationships('R'" + near + "relationship RETURN relationship.k",
        "MATCH (a:A) RETURN DISTINCT vecf32([a.k % 2]), a.v = vecf32([1, 1])", indexes,
        "DROP VECTOR INDEX FOR (e:A) ON (e.v)", indexes}},
      {{"CREATE INDEX FOR (e:A) ON (e.n, e.s, e.f)", "CREATE INDEX FOR ()-[e:R]-() ON (e.n)", seek,
        indexes, "DROP INDEX «FOR (e:A) ON (e.n)¦ON :A(s)¦FOR ()-[e:R]-() ON (e.n)»", seek, seek,
        "CREATE (:A {k: 20, n: 1, s: 'a'})", seek, indexes}},
      {{each + "point({latitude: j, longitude: 2})})", "CREATE INDEX FOR (e:A) ON (e.v)", within,
        within, "MATCH (a:A) WHERE a.v = point({latitude: «0¦2», longitude: 2}) RETURN a.k, a.v"}},
      {{each + "«date({year: 2000 + j % 3})¦localtime({hour: j % 3})¦duration({days: j % "
               "3})¦localdatetime({year: 2000, month: 1 + j % 3})¦intern('a' + j % 3)»})",
        "CREATE INDEX FOR (e:A) ON (e.v)",
        "MATCH (b:A) WITH b MATCH (a:A) WHERE a.v @is b.v RETURN a.k, b.k",
        "MATCH (a:A) WHERE a.k > 22 SET a.s = null, a.z = a.v, a.v = «point({latitude: 1, "
        "longitude: 2})¦vecf32([1, 2])¦date('2001-02-03')¦[a.v]¦intern('b')» RETURN a.k, a.z",
        "MATCH (a:A) WHERE a.z IS NOT NULL SET a.z = a.n, a.v = null RETURN a.k, a.z",
        "MATCH (a) RETURN a.v, count(*)", "MATCH (a) RETURN DISTINCT a.v ORDER BY a.v@order"}},
  };
}

// NOLINTEND(bugprone-suspicious-missing-comma)

std::vector<Outline> schema_outlines() {
  const std::string failure = " WITH count(*) AS c UNWIND [1, 0] AS z RETURN c / z";
  const std::string counts =
      "CALL db.meta.stats() YIELD labels, relTypes, relCount, nodeCount, labelCount, relTypeCount, "
      "propertyKeyCount RETURN *";
  const std::string keys = "CALL db.propertyKeys() YIELD propertyKey RETURN propertyKey";
  const std::string node_write =
      "«CREATE (:A {k: «0¦20¦0.0¦'a'¦true»})¦MATCH (a:A) SET a.k = «1¦a.k + 30»¦MATCH (b:B) SET "
      "b:A, b.k = 0¦MERGE (:A {k: 0, z: 1})¦CREATE (:A), (:A {k: 21}), (:A {k: 21})»";
  const std::string hop_write = "MATCH (a {k: 0}) CREATE (a)-[:R {k: «0¦40»}]->(a)";
  return {
      {{counts, "MATCH (a:A {k: 0}) CREATE (a)-[:U {z: 1}]->(:C) SET a:D, a.y = 1" + failure,
        counts, keys, "CALL db.labels()", "CALL db.relationshipTypes()",
        "MATCH (a) WHERE @fact_a DETACH DELETE a", counts,
        ("CALL dbms.functions() YIELD name, return_type, arguments, aggregation WHERE name = "
         "«'abs'¦'count'» RETURN *"),
        "CALL dbms.procedures() YIELD name, mode WHERE name = 'db.labels' RETURN *"},
       true},
      {{"CREATE CONSTRAINT FOR (e:A) REQUIRE e.k IS UNIQUE",
        "CREATE CONSTRAINT FOR ()-[e:R]-() REQUIRE e.k IS UNIQUE", node_write, node_write,
        node_write, hop_write, hop_write,
        "CREATE CONSTRAINT FOR (e:B) REQUIRE (e.n, e.t) IS UNIQUE",
        "CALL db.constraints() YIELD type, label, properties, entitytype, status RETURN *",
        ":native GRAPH.CONSTRAINT CREATE :graph MANDATORY «NODE B¦RELATIONSHIP R» PROPERTIES 1 k",
        "CREATE (:B {«k: 50¦z: 1»})-[:R {«k: 50¦z: 1»}]->(:B {k: 51})",
        "MATCH «(a:B)¦()-[a:R]->()» SET a.k = null", "DROP INDEX FOR (e:A) ON (e.k)",
        "MATCH (a:A) WHERE a.k >= 0 RETURN a.k"},
       true},
  };
}

// A matrix keeps its changes apart until there are 10,000. Only then do reads and deletions meet
// its main part.
Outline after_many_changes() {
  const std::string read =
      "«MATCH (a@labels)@hop_r(b@labels) RETURN a.k, r.k, b.k¦MATCH (a@label)-[@types*1..2]->(b) "
      "RETURN DISTINCT a.k, b.k¦MATCH (a@label) RETURN a.k, indegree(a), outdegree(a)¦MATCH "
      "(a@label) WHERE id(a) >= 0 AND @fact_a RETURN a.k»";
  const std::string write =
      "«MATCH ()-[r@types]->() WHERE @fact_r DELETE r¦MATCH (a {k: @digit}) DETACH DELETE a¦MATCH "
      "(a:A) WHERE @fact_a REMOVE a:A SET a:B¦MATCH (a:B) SET a:A¦MATCH (a {k: 0}), (b:B) CREATE "
      "(a)-[:R {k: 20}]->(b)»";
  return {{"UNWIND range(1, 10000) AS j CREATE (a:A {k: 100 + j})-[:R {k: 100 + j}]->(a)",
           "MATCH (a:A)-[r:R]->(b) RETURN count(r), sum(b.k)",
           "MATCH (a:A) WHERE a.k > «100¦103» DETACH DELETE a", read, read,
           "MATCH (a:A {k: 0})-[r:R]->(b) DELETE r REMOVE a:A", read,
           "MATCH (a {k: 0}), (b {k: 1}) SET a:A CREATE (a)-[:R {k: 21}]->(b)", read, write, read,
           write, read, write, "MATCH (a)<-[r]-(b) RETURN a.k, r.k, b.k"}};
}

// A step for each of the parts of `fillings` between semicolons, in place of the % of `step`.
void add_each(Outline& outline, const std::string& step, const std::string& fillings) {
  for (const std::string& filling : split(fillings, ';'))
    outline.steps.push_back(replace_all(step, "%", filling));
}

// Each statement gets one thing wrong.
Outline misused_procedures() {
  Outline outline{.provokes_error = true};
  const auto add = std::bind_front(add_each, std::ref(outline));
  for (const std::string name : {"WCC", "labelPropagation", "betweenness", "MSF"}) {
    add("CALL algo." + name + "(%) YIELD " + (name == "MSF" ? "nodes" : "node") +
            " RETURN count(*)",
        "1;{}, {};{z: 1};{nodeLabels: 'A'};{nodeLabels: [1]};{nodeLabels: "
        "['Z']};{relationshipTypes: 'R'};{relationshipTypes: [1]};{relationshipTypes: ['Z']};{a: "
        "1, b: 1, c: 1, d: 1, e: 1}");
  }
  add("CALL algo.%",
      "labelPropagation({maxIterations: «0¦'a'»});betweenness({samplingSize: "
      "«0¦'a'»});betweenness({samplingSeed: 'a'});MSF({weightAttribute: «1¦'z'»});MSF({objective: "
      "«1¦'z'»});SPpaths({});SSpaths({});SPpaths({sourceNode: 1, targetNode: "
      "1});SSpaths({sourceNode: 1})");
  for (const std::string ends : {"SPpaths({targetNode: a, ", "SSpaths({"}) {
    add("MATCH (a {k: 0}) CALL algo." + ends + "sourceNode: a, %}) YIELD path RETURN count(*)",
        "relDirection: 1;relDirection: 'z';maxLen: 'a';relTypes: «1¦[1]»;weightProp: 1;costProp: "
        "1;maxCost: 'a';pathCount: 'a';pathCount: -1");
  }
  add("CALL db.idx.fulltext.createNodeIndex(%)",
      "'A';1, 's';'A', 1;{}, 's';{label: 'A', stopwords: «1¦[1]»}, 's';{label: 'A', language: "
      "«1¦'z'»}, 's';'A', {};'A', {field: 1};'A', {field: 's', weight: 'a'};'A', {field: 's', "
      "nostem: 1};'A', {field: 's', phonetic: 1}");
  add("CREATE FULLTEXT INDEX FOR (e:B) ON (e.s) OPTIONS {%}",
      "weight: 'a';nostem: 1;language: 1;stopwords: «1¦[1]»");
  add("CREATE VECTOR INDEX FOR (e:A) ON (e.v) OPTIONS {%}",
      "similarityFunction: 'cosine';dimension: 2;dimension: 2, similarityFunction: 'z';dimension: "
      "2, similarityFunction: 'cosine', «M¦efConstruction¦efRuntime»: 'a'");
  add("CALL db.idx.%",
      "vector.queryNodes('A', 'v', «0¦1», vecf32([1]));vector.queryRelationships(«1¦'R'», 'v', 1, "
      "«1¦vecf32([1])»);fulltext.queryRelationships(«1¦'S'», 'a');fulltext.drop('Z')");
  // Last, because some releases crash here.
  add("CREATE FULLTEXT INDEX FOR (e:B) ON (e.s) OPTIONS {%}", "«phonetic: 1¦phonetic: 'z'¦z: 1»");
  return outline;
}

Outline odd_values() {
  Outline outline{.provokes_error = true};
  const auto add = std::bind_front(add_each, std::ref(outline));
  for (const std::string name : {"date", "localdatetime"}) {
    add("RETURN " + name + "({year: 2000, %})",
        "z: 1;month: «13¦'a'»;month: 1, day: «32¦'a'»;week: «54¦'a'»;week: 1, dayOfWeek: "
        "«8¦'a'»;quarter: «5¦'a'»;quarter: 1, dayOfQuarter: «93¦'a'»;month: 1, week: "
        "1;dayOfQuarter: 1;quarter: 1, month: 1;dayOfWeek: 1;day: 1");
    add("RETURN " + name + "(%)", "{month: 1};{year: «'a'¦1000000000»};'z'");
  }
  for (const std::string start : {"localtime({", "localdatetime({year: 2000, month: 1, day: 1, "}) {
    add("RETURN " + start + "%})",
        "hour: «24¦'a'»;hour: 1, minute: «60¦'a'»;hour: 1, minute: 1, second: «60¦'a'»;hour: 1, z: "
        "1");
    add("RETURN " + start + "hour: 1, minute: 1, second: 1, %})",
        "millisecond: «0¦-1¦'a'»;microsecond: «0¦-1¦'a'»;nanosecond: «0¦-1¦'a'»");
  }
  add("RETURN localtime(%)", "{minute: 1};{hour: 1, second: 1};'z';'25:61'");
  add("RETURN duration({%: 'a'})", "years;months;weeks;days;hours;minutes;seconds;z");
  add("RETURN point({%})",
      "latitude: 1;latitude: 1, z: 1;z: 1, longitude: 1;latitude: 'a', longitude: 1;latitude: 91, "
      "longitude: 1;latitude: 1, longitude: 181");
  add("RETURN vec.%Distance(vecf32([1]), vecf32([1, 2]))", "euclidean;cosine");
  add("UNWIND [range(1, «5¦17¦70»)] AS j RETURN round(vec.%Distance(vecf32(j), vecf32(reverse(j))) "
      "* 10)",
      "euclidean;cosine");
  add("CYPHER p=% RETURN $p",
      R"('a\tb\rc\bd\fe';'\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t';'\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n';'\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\\';'\' and a tail that is longer than the first buffer';[[], {}, [{`a b`: [-0.5e-300]}]])");
  outline.steps.emplace_back("CYPHER `a b`=1 _c=2 D9=3 RETURN $`a b`, $_c, $D9");
  return outline;
}

}  // namespace

void add_catalogue(Dialect& dialect, const std::string& version) {
  // The oldest release that can be installed, so the oldest on which these were tried.
  if (version_less(version, "4.14")) return;
  std::vector<Function> rest;
  add_other_overloads(rest);
  add_other_constructors(rest);
  add_swept(dialect.functions, std::move(rest));

  Specialities& own = dialect.specialities;
  own.operators = own_operators();
  for (const auto& outlines : {algorithm_outlines(), index_outlines(), schema_outlines()}) {
    own.outlines.insert(own.outlines.end(), outlines.begin(), outlines.end());
  }
  own.outlines.insert(own.outlines.end(),
                      {after_many_changes(), misused_procedures(), odd_values()});
  own.determined_procedures = split(
      "algo.BFS algo.SPpaths algo.SSpaths algo.WCC algo.labelPropagation algo.betweenness "
      "algo.pageRank algo.MSF db.indexes db.constraints db.meta.stats db.labels "
      "db.relationshipTypes db.propertyKeys db.idx.fulltext.createNodeIndex db.idx.fulltext.drop "
      "db.idx.fulltext.queryNodes db.idx.fulltext.queryRelationships db.idx.vector.queryNodes "
      "db.idx.vector.queryRelationships dbms.functions dbms.procedures",
      ' ');
  own.repeatable_ids = true;
}

}  // namespace dinkel::engine::falkordb
