#include "findings/signature.h"

#include <gtest/gtest.h>

#include "cypher/parser.h"

namespace dinkel::findings {
namespace {

std::string signature_of(std::vector<std::string> frames, std::string message = "SIGSEGV") {
  Failure failure{.message = std::move(message), .frames = std::move(frames)};
  sign(failure, {}, R"(^scala\.)");
  return failure.signature + (failure.vague ? " (vague)" : "");
}

TEST(Mask, GivesOneTextForOneCause) {
  const std::pair<const char*, const char*> pairs[] = {
      {"'v13' not defined", "'person' not defined"},
      {"Unable to locate a value with alias a within",
       "Unable to locate a value with alias v2 within"},
      {"filtered alias '[()--() | f('b', 0)]'", "filtered alias 'x'"},
      {"no alias [f('', [''])] within", "no alias x within"},
      {"no alias (a)-[:R]->(b) within", "no alias @anon_12 within"},
      {"Type mismatch: expected Map, Node, or Null but was Integer",
       "Type mismatch: expected String but was List"},
      {"Did not find `  r@3` in the slots\nplan one", "Did not find `x` in the slots\nplan two"},
      {"bad plan Apply(Argument(), Scan(a))", "bad plan Apply(Limit(1"},
      {"Illegal in order by: min(0), max(a). See why", "Illegal in order by: count(*). See why"},
      {"failed in /home/x/src/plan.cpp at 0x7ffe10", "failed in /build/plan.cpp at 0x55"},
      {"CASE WHEN true THEN NULL END is no map",
       "CASE a.k WHEN 1 THEN head(b) ELSE 0 END is no map"},
  };
  for (const auto& [left, right] : pairs) EXPECT_EQ(mask(left), mask(right));
}

TEST(Mask, KeepsWhatTellsCausesApart) {
  EXPECT_EQ(mask("_AR_EXP_UpdateEntityIdx: can't find 'x' in row 3."),
            "_AR_EXP_UpdateEntityIdx: can't find _ in row _");
  EXPECT_EQ(mask("unordered_map::at"), "unordered_map::at");
}

TEST(Mask, HidesTheStatementsOwnNames) {
  const Names names = names_in(cypher::parse_statement("MATCH (größe:City) RETURN größe.zip"));
  EXPECT_EQ(mask("lost größe of City for zip", names), "lost _ of _ for _");
}

TEST(Mask, IsShortAndValidForAnyText) {
  EXPECT_LT(mask(std::string(1'000'000, 'x')).size(), 120U);
  EXPECT_EQ(mask("bad \xFF byte"), "bad \xEF\xBF\xBD byte");
}

TEST(Sign, TakesTheFirstFrameThatIsNoHelper) {
  EXPECT_EQ(signature_of({"__strlen_avx2", "rm_strdup", "Plan_Clone.isra.0", "Run"}),
            "in Plan_Clone");
  EXPECT_EQ(signature_of({"std::vector<int>::at(unsigned long)", "db::Binder::bind<int>(int&)"}),
            "in db::Binder::bind");
  EXPECT_EQ(signature_of({"scala.collection.MapOps.default(Map.scala:2)",
                          "org.db.Slots.$anonfun$apply$3(Slots.scala:17)"}),
            "in org.db.Slots.$anonfun$apply");
}

TEST(Sign, IsVagueWithoutSuchAFrame) {
  EXPECT_EQ(signature_of({"abort", "0x1234"}), "SIGSEGV (vague)");
  EXPECT_EQ(signature_of({}, ""), "no message (vague)");
}

}  // namespace
}  // namespace dinkel::findings
