#include "cypher/analysis.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cypher/parser.h"
#include "support/text.h"

namespace dinkel::cypher {
namespace {

using ::testing::ElementsAre;
using Texts = std::initializer_list<const char*>;

Dialect widest_dialect(TraitSet traits = {}) {
  Dialect dialect = open_cypher_dialect();
  dialect.features = FeatureSet::all();
  dialect.traits = traits;
  add_standard(dialect.functions, "date");
  dialect.procedures = {{"db.labels", {{"label", kString}}}};
  return dialect;
}

// Of the last of the statements, which `;` separates.
Analysis analysis_of(std::string_view text, const Dialect& dialect = widest_dialect()) {
  Script script;
  for (const std::string& step : split(text, ';')) {
    if (trim(step) == ":reset") {
      script.push_back({Reset{}});
    } else {
      script.push_back(contains(step, "???") ? Statement{Verbatim{step}} : parse_statement(step));
    }
  }
  return analyse(script, dialect).back();
}

void expect_formed(Formed Analysis::* aspect, Formed expected, Texts texts,
                   const Dialect& dialect = widest_dialect()) {
  for (const char* text : texts) {
    const Analysis analysis = analysis_of(text, dialect);
    EXPECT_EQ(analysis.*aspect, expected) << text << "\n" << analysis.reason;
    EXPECT_EQ(analysis.overall(), expected) << text << "\n" << analysis.reason;
    EXPECT_EQ(analysis.reason.empty(), expected == Formed::kWell) << text;
    EXPECT_EQ(analysis.faults > 0, expected == Formed::kIll) << text;
  }
}

TEST(Analysis, VouchesForOrdinaryQueries) {
  expect_formed(&Analysis::types, Formed::kWell,
                {"UNWIND [0]+[] AS i RETURN toBoolean(i)",
                 "MERGE (x)<-[:A]-(x)-[y:A]->(x) DELETE y CREATE (x)-[:B]->() DELETE y",
                 "MATCH (a) WHERE NOT (a)-->() RETURN a.k, count(*) AS c ORDER BY c LIMIT 1",
                 "MATCH (a) WITH a, count(*) + a.k AS c RETURN c",
                 "WITH 1 AS a WITH 2 AS b ORDER BY a WHERE a > b RETURN *",
                 "WITH 1 AS a CALL { WITH a RETURN a + 1 AS b } RETURN b",
                 "WITH 1 AS a CALL (a) { WITH 2 AS c RETURN a + c AS b } RETURN b",
                 "MATCH ((a)-[r]->(b) WHERE a.k = b.k){1,2} RETURN size(r), labels(head(a))",
                 "RETURN COLLECT { MATCH (a) RETURN id(a) }[0] + 1",
                 "FOREACH (x IN [1] | CREATE (a {k: x}) SET a.j = ['a'])",
                 "CALL db.labels() YIELD label RETURN toUpper(label)",
                 "CYPHER p=[1] RETURN reduce(s = 0, x IN $p | s + x)",
                 "RETURN 1 AS a NEXT LET b = a FILTER b > 0 RETURN b",
                 "WHEN true THEN RETURN 1 AS a ELSE RETURN 2 AS a",
                 "RETURN date('2020-02-29') AS a UNION RETURN null AS a"});
}

TEST(Analysis, FindsFaultsOfSyntax) {
  expect_formed(&Analysis::syntax, Formed::kIll,
                {"MATCH (a)", "CREATE () WITH 1 AS a", "CALL { RETURN 1 AS a }",
                 "RETURN 1 AS a UNION RETURN 1 AS a UNION ALL RETURN 1 AS a", "CREATE ()-->()",
                 "CREATE ()-[:A]-()", "MERGE ()-[:A*]->()", "MERGE ()-[:A|B]->()", "CREATE (:A|B)",
                 "RETURN EXISTS { CREATE () }", "RETURN COLLECT { RETURN 1 AS a, 2 AS b }",
                 "MATCH ((a)-->(b)){0,1} RETURN 1", "MATCH (()-[*]->())+ RETURN 1",
                 "MATCH ANY ()-->(), () RETURN 1", "MATCH p = shortestPath(()-->()-->()) RETURN p",
                 "WITH 1 AS a CALL { WITH * WHERE true RETURN 1 AS b } RETURN b"});
}

TEST(Analysis, FindsFaultsOfScope) {
  expect_formed(&Analysis::scope, Formed::kIll,
                {"RETURN x",
                 "RETURN $p",
                 "RETURN *",
                 "WITH 1 RETURN 1",
                 "RETURN 1 AS a, 2 AS a",
                 "MATCH (a) CREATE (a)",
                 "MATCH (a) CREATE (a:A)-[:B]->()",
                 "MATCH (a) UNWIND [] AS a RETURN a",
                 "MATCH (a) CALL { RETURN a AS b } RETURN b",
                 "MATCH (a) CALL { RETURN 1 AS a } RETURN a",
                 "MATCH (a) CALL { WITH a WHERE true RETURN 1 AS b } RETURN b",
                 "MATCH (a), (b) RETURN DISTINCT a ORDER BY b",
                 "MATCH (a) RETURN a LIMIT a.k",
                 "RETURN count(count(*))",
                 "MATCH (a) WHERE count(*) > 0 RETURN a",
                 "RETURN [x IN [1] | sum(x)]",
                 "MATCH (a) WHERE (a)-->(b) RETURN a",
                 "MATCH (a) MATCH ((a)-->())+ RETURN a",
                 "RETURN 1 AS a UNION RETURN 1 AS b",
                 "FOREACH (x IN [] | CREATE (a)) RETURN a",
                 "LET a = 1, b = a RETURN b"});
}

TEST(Analysis, FindsFaultsOfType) {
  expect_formed(&Analysis::types, Formed::kIll,
                {"RETURN 1 + true", "RETURN NOT 1", "RETURN 1 IN 1", "RETURN 1 LIMIT -1",
                 "WITH 1 AS a RETURN a.k", "WITH 1 AS a DELETE a", "MATCH ()-[a]->(a) RETURN a",
                 "MATCH ()-[r]->() SET r:A", "MATCH ((a)-->())+ RETURN a.k"});
}

TEST(Analysis, PromisesNothingWhereEnginesDiffer) {
  expect_formed(&Analysis::types, Formed::kUnknown,
                {"RETURN toBoolean(1.5)",
                 "RETURN nonesuch(1)",
                 "RETURN labels(null)",
                 "RETURN 1 < 'a'",
                 "RETURN date('x')",
                 "RETURN 9223372036854775807 + 1",
                 "UNWIND [1, 'a'] AS x RETURN -x",
                 "WITH null AS a MATCH (a) RETURN a",
                 "MATCH (a) RETURN a.k + count(*)",
                 "MATCH (a) RETURN (a)-->()",
                 "MATCH ()-[r]->()-[r]->() RETURN r",
                 "CREATE (a {k: 1}), ({k: a.k})",
                 "CREATE ({k: {j: 1}})",
                 "CREATE ({k: [1, null]})",
                 "MERGE ({k: null})",
                 "MATCH (a) RETURN EXISTS { WITH 1 AS a RETURN a }",
                 "RETURN 1 LIMIT 1 + 1",
                 "RETURN reduce(s = 0, x IN ['a'] | x)",
                 "MATCH (a:A) USING SCAN a:A RETURN a",
                 "???"});
}

TEST(Analysis, KnowsAPropertyWhileEveryWriteAgrees) {
  expect_formed(&Analysis::types, Formed::kWell,
                {"CREATE ({k: 1}); MATCH (a) SET a.k = a.k + 1",
                 "CREATE ({k: 'a'}); :reset; CREATE ({k: 1}); MATCH (a) RETURN -a.k"});
  expect_formed(&Analysis::types, Formed::kUnknown,
                {"CREATE ({k: 1}), ({k: 'a'}); MATCH (a) RETURN -a.k",
                 "CREATE ({k: 1}); MATCH (a) WHERE -a.k > 0 SET a.k = 'a'",
                 "CREATE ({k: true}); MATCH (a) RETURN -a.k", "???; MATCH (a) RETURN -a.k",
                 "CYPHER p={k: 'a'} CREATE (a) SET a = $p; MATCH (a) RETURN -a.k"});
}

TEST(Analysis, FollowsTraits) {
  const Texts texts = {"CREATE () MATCH (a) RETURN a", "OPTIONAL MATCH () MATCH (a) RETURN a",
                       "WITH 1 AS a WITH a ORDER BY a RETURN a",
                       "WITH 1 AS a WITH 2 AS b WHERE a = 1 RETURN b",
                       "RETURN EXISTS { RETURN 1 }"};
  expect_formed(&Analysis::types, Formed::kWell, texts);
  for (const char* text : texts) {
    EXPECT_EQ(analysis_of(text, widest_dialect(TraitSet::all())).overall(), Formed::kIll) << text;
  }
}

TEST(Analysis, VouchesForNestedScopesOnlyWhereNothingIsOpen) {
  const Dialect dialect = widest_dialect({Trait::kNoSubqueriesInMerge});
  const auto scope_of = [&](const char* text) { return analysis_of(text, dialect).scope; };
  EXPECT_EQ(scope_of("MATCH (a) CREATE ({k: size([()--(a) | 0])})"), Formed::kWell);
  EXPECT_EQ(scope_of("MATCH (a) MERGE ({k: size([()--(a) | 0])})"), Formed::kUnknown);
  EXPECT_EQ(scope_of("CREATE (a), ({k: size([()--(a) | 0])})"), Formed::kUnknown);
  EXPECT_EQ(scope_of("WITH 0 AS a RETURN EXISTS { CALL (a) { RETURN a AS b } RETURN b }"),
            Formed::kWell);
  EXPECT_EQ(scope_of("WITH 0 AS a RETURN EXISTS { CALL () { MATCH (a) RETURN 0 AS b } RETURN b }"),
            Formed::kUnknown);
}

TEST(Analysis, DoubtsANullAmongStringsThatMustNotBeNull) {
  Dialect dialect = widest_dialect();
  dialect.functions.push_back({"glue", {{kString.list(), Domain::kNotNull}}, kString});
  expect_formed(&Analysis::types, Formed::kWell, {"RETURN glue(['a'])"}, dialect);
  expect_formed(&Analysis::types, Formed::kUnknown, {"RETURN glue(['a', null])"}, dialect);
}

TEST(Analysis, AnOptionSelectsTheNewerLanguage) {
  Dialect dialect = open_cypher_dialect();
  dialect.opt_in = {"25", {Feature::kLet}, {Trait::kWithAfterWrite}};
  expect_formed(&Analysis::syntax, Formed::kIll, {"LET a = 1 RETURN a"}, dialect);
  expect_formed(&Analysis::types, Formed::kWell,
                {"CYPHER 25 CREATE () MATCH () LET a = 1 RETURN a"}, dialect);
}

TEST(Analysis, ReadsTypedTables) {
  const Dialect dialect = widest_dialect({Trait::kTypedTables, Trait::kStrictTypes});
  const auto overall = [&](const std::string& query) {
    return analysis_of(
               "CREATE NODE TABLE A(id SERIAL PRIMARY KEY, k INT64);"
               "CREATE NODE TABLE B(id INT64 PRIMARY KEY);"
               "CREATE REL TABLE R(FROM A TO B);" +
                   query,
               dialect)
        .overall();
  };
  EXPECT_EQ(overall("CREATE (a:A {k: 1})-[:R]->(:B {id: 1}) RETURN a.k + 1"), Formed::kWell);
  EXPECT_EQ(overall("MATCH (a:C) RETURN a"), Formed::kIll);
  for (const char* query : {"CREATE (:B)", "CREATE (:A {k: 'a'})", "MATCH (a:A) RETURN a.j",
                            "MATCH (:B)-[:R]->(:A) RETURN 1", "RETURN [1, 'a']"}) {
    EXPECT_EQ(overall(query), Formed::kUnknown) << query;
  }
}

TEST(Analysis, NotesTypesScopesAndFreeVariables) {
  const Dialect dialect = widest_dialect();
  const Statement statement = parse_statement("UNWIND [1.5] AS a RETURN a, b");
  Notes notes;
  Analyser(dialect).next(statement, &notes);
  const std::vector<Clause>& clauses = statement.query()->branches[0].clauses;
  const std::vector<Item>& items = clauses[1].as<Return>()->projection.items;
  EXPECT_EQ(notes.types.at(&items[0].value), kFloat);
  EXPECT_THAT(notes.free_variables, ElementsAre(&items[1].value));
  EXPECT_THAT(notes.scope_after.at(&clauses[0]),
              ElementsAre(testing::Field(&TypedName::name, "a")));
}

TEST(Analysis, NamesResultColumns) {
  const auto columns = [](const char* text) {
    return result_columns(*parse_statement(text).query());
  };
  EXPECT_THAT(columns("MATCH (b)-[r]->(a) UNWIND [] AS c RETURN *, a.k"),
              ElementsAre("b", "r", "a", "c", "a.k"));
  EXPECT_THAT(columns("MATCH (a), (b) WITH b, x RETURN *"), ElementsAre("b", "x"));
  EXPECT_THAT(columns("RETURN x, x UNION RETURN 1"), ElementsAre("x", "x"));
  EXPECT_THAT(columns("CREATE (a)"), ElementsAre());
}

}  // namespace
}  // namespace dinkel::cypher
