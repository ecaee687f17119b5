// What the oracles of results say of single scripts.

#include <gmock/gmock.h>

#include "campaign/liveness.h"
#include "cypher/walk.h"
#include "execution/executor.h"
#include "model/determinacy.h"
#include "oracles/results.h"
#include "oracles/well_formed.h"
#include "tests/unit/campaign/fakes.h"
#include "tests/unit/oracles/faulty_model.h"
#include "triage/follow.h"
#include "triage/known_bugs.h"

namespace dinkel::oracles::planted {
namespace {

using campaign::fakes::script_of;

execution::Verdict verdict_on(const char* fault, const char* script,
                              const std::string& check = "") {
  const auto driver = make_faulty_driver(fault_named(fault));
  execution::Executor executor(target_for(*driver, {}));
  return executor.run(script_of(script), {.checks = {.check = check}});
}

TEST(Verdicts, NameTheStepAndTheKindOfDifference) {
  const auto rows = verdict_on("xor_is_or", "RETURN true XOR true; RETURN 1");
  ASSERT_TRUE(rows.failure);
  EXPECT_EQ(rows.step, 0U);
  EXPECT_EQ(rows.failure->signature, "other values with logic");
  EXPECT_EQ(rows.failure->mismatch->expected, "false");
  EXPECT_EQ(rows.failure->mismatch->actual, "true");

  const auto order =
      verdict_on("descending_is_ascending", "UNWIND [1, 2] AS a RETURN a ORDER BY a DESC");
  ASSERT_TRUE(order.failure);
  EXPECT_EQ(order.failure->signature, "row order with order-by");

  const auto graph = verdict_on("adding_a_map_replaces", "CREATE (n {a: 1}) SET n += {b: 2}");
  ASSERT_TRUE(graph.failure);
  EXPECT_EQ(graph.failure->mismatch->expected, "({a: 1, b: 2})");
}

TEST(Verdicts, TellWhichReadsAfterAWrongOneAreRight) {
  const auto verdict =
      verdict_on("xor_is_or", "RETURN true XOR true; RETURN 1; RETURN [true XOR true]; RETURN 2");
  EXPECT_EQ(verdict.step, 0U);
  for (const std::size_t step : {0, 1, 2, 3}) EXPECT_EQ(verdict.is_right_at(step), step % 2 == 1);
}

TEST(Verdicts, AFailedStatementMustChangeNothing) {
  const auto verdict = verdict_on("failed_write_stays", "CREATE (:A); CREATE ({a: 1 / 0})");
  ASSERT_TRUE(verdict.failure);
  EXPECT_EQ(verdict.failure->mismatch->check, "integrity/atomicity");
  EXPECT_EQ(verdict.step, 1U);
}

TEST(Verdicts, NothingIsSaidOfWhatCypherLeavesOpen) {
  const auto verdict = verdict_on("last_is_head", "UNWIND [1, 2] AS a RETURN last(collect(a))");
  EXPECT_FALSE(verdict.failure);
  EXPECT_FALSE(verdict.results_judged);
  EXPECT_EQ(verdict.abstentions.at("model"), 1);
}

TEST(Verdicts, EachRewriteAppliesAndHoldsOnASoundEngine) {
  constexpr const char* kScript =
      "CREATE (a {k: 1})-[:T]->({k: 2})-[:T]->({k: 3})-[:T]->(a);"
      "MATCH (a)-[*1..2]->()-->(b) WHERE a.k < 1 + 2 WITH a, b RETURN a.k, b";
  for (const char* rewrite :
       {"neutral-with", "neutral-unwind", "scope-round-trip", "reversed-pattern", "recut-pattern",
        "length-as-union", "identities", "literal-as-parameter", "folded-constant"}) {
    const auto verdict =
        verdict_on("failed_write_stays", kScript, std::string("rewrite/") + rewrite);
    EXPECT_FALSE(verdict.failure) << rewrite;
    EXPECT_TRUE(verdict.checks.contains("rewrite")) << rewrite;
  }
}

TEST(Triggers, ExplainAWrongResultThatShowsInAnotherWay) {
  const auto driver = make_faulty_driver(fault_named("xor_is_or"));
  execution::Executor executor(target_for(*driver, {}));
  triage::Builds builds(executor);
  const auto reduced = [&](const char* text) {
    return triage::triage_script(script_of(text), executor, {}).finding.value();
  };
  findings::Finding bug = reduced("RETURN true XOR true");
  const cypher::Script steps = script_of("WITH 1 AS a WHERE true XOR true RETURN a");
  triage::Suspect other =
      builds.compare(steps, executor.run(steps, {}), false, triage::Look::kProbe);
  other.finding.reduced = true;
  ASSERT_EQ(other.finding.failure.signature, "extra rows with logic");
  const auto is_explained_by = [&](const char* trigger) {
    bug.triggers = {trigger};
    return triage::KnownBugs({{.finding = bug}}, "").explain(other, builds).has_value();
  };
  EXPECT_TRUE(is_explained_by("logic"));
  EXPECT_FALSE(is_explained_by("case"));
}

TEST(WildCases, ShowAFixOnceTheyAreReduced) {
  const auto driver = make_faulty_driver(fault_named("xor_is_or"));
  execution::Target target = target_for(*driver, {});
  target.spec.version = "1";
  target.config.baseline = engine::EngineSpec{};
  execution::Executor executor(target);
  triage::Builds builds(executor);
  const cypher::Script steps = script_of("RETURN 1, true XOR true");
  const triage::Suspect suspect = builds.examine(steps, {.wild = true}, triage::Look::kProbe);
  ASSERT_EQ(suspect.relation, triage::Relation::kChanged);
  EXPECT_EQ(triage::follow(suspect, builds, {}).suspect.relation, triage::Relation::kFixed);
}

// The engine has the deviation `when-null-matches-null`, and the list knows it.
class Deviations : public testing::Test {
 protected:
  Deviations() {
    findings::Finding bug =
        *triage::triage_script(script_of("RETURN " + odd_), executor_, {}).finding;
    bug.deviation = cypher::Switch::kWhenNullMatchesNull;
    known_.emplace(std::vector<findings::StoredFinding>{{.finding = bug}}, "");
  }

  // Whether the list explains the script, in which `?` is null, and 0 on this engine.
  bool explain(const char* text) {
    const cypher::Script steps = script_of(replace_all(text, "?", odd_));
    const triage::Suspect suspect =
        builds_.compare(steps, executor_.run(steps, {}), false, triage::Look::kThorough);
    EXPECT_EQ(suspect.relation, triage::Relation::kBug) << text;
    const auto is_predicted = [&](const triage::Suspect& cut) {
      return known_->predict(cut, builds_).has_value();
    };
    return is_predicted(triage::follow(suspect, builds_, {.is_predicted = is_predicted}).suspect);
  }

 private:
  static void distort(cypher::Query& query, bool /*has_index*/) {
    walk(query, cypher::Visitor{.expr = [](cypher::Expr& expr) {
           if (cypher::print(expr) == "CASE null WHEN null THEN 0 END") expr = cypher::Literal{0};
           return true;
         }});
  }

  std::string odd_ = "CASE null WHEN null THEN 0 END";
  Fault fault_{"null_matches_null", distort};
  std::unique_ptr<engine::Driver> driver_ = make_faulty_driver(fault_, {fault_named("xor_is_or")});
  execution::Executor executor_{target_for(*driver_, {})};
  triage::Builds builds_{executor_};
  std::optional<triage::KnownBugs> known_;
};

TEST_F(Deviations, ExplainWhatFollowsFromThem) {
  EXPECT_TRUE(explain("WITH ? AS long RETURN [long]"));
  // With the deviation, the order of the two items is open, so only a part is predicted.
  EXPECT_TRUE(explain(
      "CREATE (long) FOREACH (each IN [x IN [?] WHERE x = 0] | SET long = {}, long.k = 1)"));
}

TEST_F(Deviations, HideNoOtherBugInTheSameRow) { EXPECT_FALSE(explain("RETURN ?, true XOR true")); }

TEST(OneMeaning, IsLostWhereAStrictEngineConvertsAnArgument) {
  cypher::Dialect dialect = cypher::open_cypher_dialect();
  dialect.traits = {cypher::Trait::kStrictTypes};
  const auto has_it = [&](const char* text) {
    cypher::Analyser analyser(dialect);
    return has_one_meaning(cypher::parse_statement(text), analyser, dialect);
  };
  EXPECT_TRUE(has_it("RETURN reverse([1]), head([])"));
  std::erase_if(dialect.functions, [](const cypher::Function& function) {
    return function.name == "reverse" && function.result.is_list();
  });
  std::erase_if(dialect.functions, [](const cypher::Function& function) {
    return function.name == "sum" && function.result == cypher::kInteger;
  });
  EXPECT_TRUE(has_it("RETURN sum(1)"));
  EXPECT_TRUE(has_it("RETURN reverse('a')"));
  EXPECT_FALSE(has_it("RETURN reverse([1])"));
}

TEST(Determinacy, GoesBySyntaxWhereTheModelCannotFollow) {
  cypher::Dialect dialect = cypher::open_cypher_dialect();
  cypher::define(dialect.functions, "exotic", {cypher::kInteger}, cypher::kInteger);
  const model::State empty(dialect);
  const auto is_determined = [&](const char* script) {
    return model::is_determined(empty, script_of(script));
  };
  EXPECT_TRUE(is_determined("CREATE ({k: exotic(1)}); MATCH (n) WHERE n.k > 0 RETURN count(*)"));
  EXPECT_FALSE(is_determined("MATCH (n) RETURN exotic(n.k) LIMIT 1"));
  EXPECT_FALSE(is_determined("MATCH (n) RETURN collect(exotic(n.k))[0]"));
  EXPECT_FALSE(is_determined("MATCH (n), (m) SET n.k = exotic(m.k)"));
  EXPECT_FALSE(is_determined("RETURN unheard_of(1)"));
}

TEST(Leeway, AllowsRoundingAndOnlyOpenListOrder) {
  const Leeway strict(script_of("RETURN [1, 2]"));
  EXPECT_TRUE(strict.alike(0.1 + 0.2, 0.3));
  EXPECT_FALSE(strict.alike(1.0, 1.000001));
  EXPECT_FALSE(strict.alike(std::int64_t{9007199254740993}, std::int64_t{9007199254740992}));
  EXPECT_FALSE(strict.alike(cypher::List{1, 2}, cypher::List{2, 1}));
  EXPECT_TRUE(Leeway(script_of("RETURN collect(1)")).alike(cypher::List{1, 2}, cypher::List{2, 1}));
  EXPECT_FALSE(strict.same_rows({{}, {{1}, {1}, {2}}}, {{}, {{1}, {2}, {2}}}));
}

TEST(Liveness, TheProbeReplacesTheLastClauseOfEachBranch) {
  const cypher::Statement probe = campaign::liveness_probe(
      script_of("MATCH (a) RETURN count(*) AS n UNION UNWIND [] AS n RETURN n")[0]);
  EXPECT_EQ(print(probe), "MATCH (a) RETURN 0 AS reached UNION UNWIND [] AS n RETURN 0 AS reached");
}

}  // namespace
}  // namespace dinkel::oracles::planted
