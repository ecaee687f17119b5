#include "cost/bench.h"

#include <gmock/gmock.h>

#include "cypher/parser.h"
#include "findings/finding.h"
#include "priced_engine.h"
#include "support/text.h"

namespace dinkel::cost {
namespace {

using findings::Kind;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Priced = const PricedEngine::Run&;

class CostTest : public testing::Test {
 protected:
  static cypher::Script script(const std::string& last = "MATCH (a:A {k: 1}) RETURN abs(a.k), 2") {
    return {cypher::parse_step("UNWIND range(1, 300) AS i CREATE (:A {k: i})"),
            cypher::parse_step("CREATE INDEX FOR (a:A) ON (a.k)"), cypher::parse_step(last)};
  }

  // Multiplies the work of each statement that holds `part`.
  static void slow_down(PricedEngine& engine, const std::string& part,
                        const std::function<double(Priced)>& factor) {
    engine.work = [=, usual = engine.work](Priced run) {
      return usual(run) * (contains(run.text, part) ? factor(run) : 1);
    };
  }
  static void slow_down(PricedEngine& engine, const std::string& part, double factor) {
    slow_down(engine, part, [=](Priced) { return factor; });
  }

  static Bench alone(PricedEngine& engine) {
    return {engine, nullptr, cypher::open_cypher_dialect(), engine::Duration(1000)};
  }

  PricedEngine build;
  PricedEngine reference;
  Bench gate{build, &reference, cypher::open_cypher_dialect(), engine::Duration(1000)};
};

TEST_F(CostTest, ThreeTimesTheWorkIsSlowAndTwiceIsNot) {
  slow_down(build, "abs", 2);
  EXPECT_THAT(gate.check(script()), IsEmpty());
  slow_down(build, "abs", 1.6);
  const auto found = gate.check(script());
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].failure.kind, Kind::kSlow);
  EXPECT_EQ(found[0].failure.cost->measure, "steps");
  EXPECT_EQ(found[0].failure.cost->other_plan, "Scan");
}

TEST_F(CostTest, WorkThatGrowsFasterIsFollowedToALargerGraph) {
  slow_down(build, "abs", [](Priced run) { return 1 + run.size / 300; });
  const auto found = gate.check(script());
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(size_of(found[0].steps), 2700);
}

TEST_F(CostTest, AnotherAnswerIsNoMatterOfCost) {
  slow_down(build, "abs", 50);
  build.outcome = [](Priced) { return engine::Outcome{.result = {{"a"}, {{1}}}}; };
  EXPECT_THAT(gate.check(script()), IsEmpty());
}

TEST_F(CostTest, ABuildThatIsSlowerEverywhereIsSaidAndItsOutliersAreFound) {
  slow_down(build, "", 6);
  EXPECT_THAT(gate.check(script()), IsEmpty());
  EXPECT_TRUE(gate.is_slower_overall());
  slow_down(build, "abs", 4);
  EXPECT_EQ(gate.check(script()).size(), 1);
}

TEST_F(CostTest, AnAttachedEngineIsNotMeasured) {
  slow_down(build, "abs", 50);
  reference.attached = true;
  EXPECT_THAT(gate.check(script()), IsEmpty());
  EXPECT_THAT(gate.measures(), HasSubstr("Cost cannot be measured"));
}

TEST_F(CostTest, AReducedFindingIsStoredAndShowsWithoutAReferenceOnAnyMachine) {
  slow_down(build, "abs", 20);
  const Costly small = gate.reduced(gate.check(script()).at(0), std::chrono::minutes(1));
  EXPECT_EQ(small.steps.size(), 2);
  EXPECT_THAT(cypher::written(small.steps.back()), testing::StartsWith("RETURN abs("));
  EXPECT_LT(size_of(small.steps), 300);

  const findings::Finding stored = findings::parse_finding(
      to_yaml(findings::Finding{
          .id = "slow-1", .steps = small.steps, .failure = small.failure, .engine = "priced"}),
      "file");
  slow_down(build, "", 0.1);
  slow_down(reference, "", 30);
  EXPECT_EQ(alone(build).shows(stored.steps, stored.failure), true);
  EXPECT_EQ(alone(reference).shows(stored.steps, stored.failure), false);
}

TEST_F(CostTest, AnEqualSpellingCountsOnlyIfTheRatioGrows) {
  slow_down(build, "{k: 1}", 30);
  EXPECT_THAT(alone(build).check(script()), IsEmpty());
  slow_down(build, "{k: 1}", [](Priced run) { return run.size / 300; });
  const auto found = alone(build).check(script());
  ASSERT_EQ(found.size(), 1);
  EXPECT_THAT(found[0].failure.cost->other_steps.back(), HasSubstr("WHERE a.k = 1"));
  EXPECT_EQ(alone(build).shows(found[0].steps, found[0].failure), true);
  EXPECT_EQ(alone(reference).shows(found[0].steps, found[0].failure), false);
}

TEST_F(CostTest, AnIndexThatHarmsIsFound) {
  slow_down(build, "abs", [](Priced run) { return run.indexed ? run.size / 10 : 1; });
  EXPECT_EQ(alone(build).check(script()).at(0).failure.cost->compared_with,
            "the same without indexes");
}

TEST_F(CostTest, AProductMayBeQuadraticAndAScanMayNot) {
  slow_down(build, "abs", [](Priced run) { return run.size / 100; });
  EXPECT_THAT(alone(build).check(script("MATCH (a), (b) RETURN abs(1)")), IsEmpty());
  EXPECT_EQ(alone(build).check(script("MATCH (a) RETURN abs(1)")).at(0).failure.signature,
            "more work than linear growth");
}

TEST_F(CostTest, ALeakIsFoundAndReducedUnlessTheReferenceHasIt) {
  build.kept = [](Priced run) { return contains(run.text, "abs") ? 48 : 0; };
  const Costly leak = gate.reduced(gate.check(script()).at(0), std::chrono::minutes(1));
  EXPECT_EQ(leak.failure.message, "each repeat of the last statement keeps 48 allocated bytes");
  EXPECT_EQ(leak.steps.size(), 1);
  EXPECT_EQ(alone(build).shows(leak.steps, leak.failure), true);
  EXPECT_EQ(alone(reference).shows(leak.steps, leak.failure), false);
  reference.kept = [](Priced run) { return contains(run.text, "abs") ? 32 : 0; };
  EXPECT_THAT(gate.check(script()), IsEmpty());
}

TEST_F(CostTest, AReferenceThatGivesOtherRowsIsNoMeasureOfALeak) {
  build.kept = [](Priced run) { return contains(run.text, "abs") ? 48 : 0; };
  ASSERT_EQ(gate.check(script()).size(), 1);
  build.outcome = [](Priced) { return engine::Outcome{.result = {{"a"}, {{1}}}}; };
  EXPECT_THAT(gate.check(script()), IsEmpty());
}

TEST_F(CostTest, MemoryForEachTextIsALeakUnlessItIsABoundedCache) {
  build.kept = [](Priced run) { return run.new_texts >= 0 && run.new_texts < 2048 ? 900 : 0; };
  EXPECT_THAT(gate.check(script()), IsEmpty());
  build.kept = [](Priced run) { return run.new_texts >= 0 ? 900 : 0; };
  EXPECT_TRUE(gate.check(script()).at(0).failure.cost->distinct_texts);
}

TEST_F(CostTest, LargeBuffersNeitherHideALeakNorAreOne) {
  for (const int leak : {0, 40}) {
    int runs = 0;
    build.kept = [&](Priced run) {
      if (!contains(run.text, "abs")) return 0;
      ++runs;
      return leak + (runs == 111 || runs == 1500 ? 125'000 : 0) - (runs == 500 ? 50'000 : 0);
    };
    EXPECT_EQ(gate.check(script()).size(), leak == 0 ? 0 : 1);
  }
}

TEST_F(CostTest, AWriteLeaksOnlyWhatOutlivesItsGraph) {
  build.kept = [](Priced run) { return contains(run.text, "SET") ? 64 : 0; };
  const auto found = gate.check(script("MATCH (a) SET a.v = 1"));
  EXPECT_EQ(cypher::written(found.at(0).steps.back()), ":reset");
}

TEST_F(CostTest, ASequenceIsRepeatedAsAWhole) {
  const Workload workload{.sequence = script()};
  EXPECT_THAT(gate.check(workload), IsEmpty());
  build.kept = [](Priced run) { return run.indexed && contains(run.text, "abs") ? 64 : 0; };
  EXPECT_EQ(gate.check(workload).at(0).failure.message,
            "each repeat of the script keeps 64 allocated bytes");
}

TEST_F(CostTest, ALeakIsNotReducedToAFarSmallerOneNorNamedByItsShape) {
  build.kept = [](Priced run) { return contains(run.text, "abs") ? 9000 : 20; };
  const Workload workload{{script().front()}, {{"absolute", {script().back()}}}};
  const Costly leak = gate.reduced(gate.check(workload).at(0), std::chrono::minutes(1));
  EXPECT_THAT(cypher::written(leak.steps.back()), HasSubstr("abs"));
  EXPECT_EQ(leak.failure.signature, "memory kept for each run");
}

TEST_F(CostTest, ACrashIsHandedOn) {
  build.outcome = [](Priced run) {
    using enum engine::Outcome::Status;
    return engine::Outcome{.status = contains(run.text, "abs") && run.size > 99 ? kCrash : kOk};
  };
  EXPECT_THAT(gate.check(script()), IsEmpty());
  EXPECT_THAT(gate.take_crashes(), ElementsAre(script()));
}

TEST_F(CostTest, AShapeIsNamedInItsFindingAndGivenOnce) {
  slow_down(build, "abs", 20);
  const Workload workload{{script().front()}, {{"absolute", {script().back()}}}};
  EXPECT_EQ(gate.check(workload).at(0).failure.signature, "absolute: more work than the reference");
  EXPECT_THAT(gate.check(workload), IsEmpty());
}

}  // namespace
}  // namespace dinkel::cost
