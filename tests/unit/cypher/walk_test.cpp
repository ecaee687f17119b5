#include "cypher/walk.h"

#include <gtest/gtest.h>

#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/printer.h"
#include "support/text.h"

namespace dinkel::cypher {

TEST(Walk, DescendsIntoAReplacement) {
  Expr expr = Variable{"x"};
  const auto negate_x = [](Expr& part) {
    if (part == Expr(Variable{"x"})) part = Unary{UnaryOp::kNot, Variable{"y"}};
    return true;
  };
  walk(expr, Visitor{.expr = negate_x, .name = [](std::string& name, NameRole) { name += "1"; }});
  EXPECT_TRUE(expr == Expr(Unary{UnaryOp::kNot, Variable{"y1"}}));
}

TEST(Walk, RenamesVariablesButNotProcedureColumns) {
  Statement statement = parse_statement("CALL p() YIELD x MATCH (n:A {k: x}) RETURN {k: $x}.k");
  walk(*statement.query(), Visitor{.name = [](std::string& name, NameRole role) {
    name += std::to_string(static_cast<int>(role));
  }});
  EXPECT_EQ(print(statement), "CALL p() YIELD x AS x0 MATCH (n1:A3 {k5: x2}) RETURN {k6: $x7}.k5");
}

TEST(Walk, AnswersQuestionsAboutParts) {
  EXPECT_EQ(children(parse_expression("[(a {k: 1})-->() WHERE b | c + d]")).size(), 3U);
  EXPECT_TRUE(children(parse_expression("EXISTS { RETURN 1 }")).empty());
  EXPECT_TRUE(contains_aggregate(parse_expression("1 + [SUM(x)]")));
  EXPECT_FALSE(contains_aggregate(parse_expression("COLLECT { RETURN count(*) }")));
  EXPECT_TRUE(writes(*parse_statement("CALL { CREATE () }").query()));
  EXPECT_FALSE(writes(*parse_statement("MATCH (n) RETURN n").query()));
}

TEST(Measures, OfThePapersFigure3) {
  const Metrics metrics = measure(parse_statement(
      "MERGE (x)<-[:A]-(x)<-[:A]-(x)-[y:A]->(x) DELETE y CREATE (x)-[:B]->() DELETE y"));
  EXPECT_EQ(metrics.bytes, 78);
  EXPECT_EQ(metrics.clauses, 4);
  EXPECT_EQ(metrics.context_dependencies, 6);
  EXPECT_EQ(metrics.schema_dependencies, 2);
  EXPECT_EQ(metrics.depth, 2);
}

TEST(Measures, CountOnlyRealClausesAndDependencies) {
  const auto of = [](const char* text) { return measure(parse_statement(text)); };
  EXPECT_EQ(of("{ MATCH (a) WHERE EXISTS { (a) } LIMIT 1 FINISH } NEXT RETURN 1").clauses, 3);
  EXPECT_EQ(of("CALL { FOREACH (x IN [] | CREATE ()) }").clauses, 3);
  EXPECT_EQ(of("MATCH (a) WITH 1 AS b MATCH (a) FINISH UNION MATCH (a) FINISH").dependencies(), 0);
  EXPECT_EQ(of("MATCH (a) CALL (a) { RETURN 1 AS b } RETURN a, b").context_dependencies, 3);
  EXPECT_EQ(of("MATCH (:A {p: 1})-[:A]-(n) RETURN n.p, {p: 1}").schema_dependencies, 1);
}

TEST(Measures, FindTheFeaturesInUse) {
  const auto of = [](const char* text) {
    std::vector<std::string> names;
    for (const Feature feature : features_of(parse_statement(text)).members()) {
      names.emplace_back(name_of(feature));
    }
    return join(names, " ");
  };
  EXPECT_EQ(of("MATCH ({k: 1})-[:R|S]-() FINISH"), "match finish type-alternatives");
  EXPECT_EQ(of("RETURN exists((a)-->()), shortestPath((a)-[*]-(b))"),
            "return variable-length shortest-path-value exists-function");
  EXPECT_EQ(of("SET n[k] = date({year: 1})"),
            "set-property dynamic-property function subscript map-literal temporal");
}

}  // namespace dinkel::cypher
