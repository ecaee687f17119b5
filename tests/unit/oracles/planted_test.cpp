// Campaigns against the interpreter, with and without a planted fault.

#include <gmock/gmock.h>

#include "campaign/campaign.h"
#include "campaign/regressions.h"
#include "cypher/printer.h"
#include "engine/model/driver.h"
#include "report/report.h"
#include "support/text.h"
#include "tests/unit/oracles/faulty_model.h"

namespace dinkel::oracles::planted {
namespace {

using campaign::Campaign;
using campaign::Summary;

// About a quarter of a minute on one core.
constexpr std::uint64_t kMostCases = 4000;

Summary until_first_finding(const execution::Target& target) {
  std::stop_source stop;
  return Campaign(target, {.stop = stop.get_token(),
                           .on_finding = [&](const auto&) { stop.request_stop(); }})
      .run();
}

TEST(PlantedFaults, NineInTenAreFoundByADefaultCampaign) {
  std::size_t found = 0;
  for (const Fault& fault : faults()) {
    const TemporaryFolder folder;
    const auto driver = make_faulty_driver(fault);
    const Summary summary =
        until_first_finding(target_for(*driver, {.cases = kMostCases, .out = folder.path()}));
    const bool hit = !summary.findings.empty() && summary.findings[0].finding.failure.mismatch;
    found += hit ? 1 : 0;
    std::cout << fault.name << ", " << summary.total().cases << " cases, " << summary.seconds()
              << " s: " << (hit ? join(print(summary.findings[0].finding.steps), "; ") : "missed")
              << "\n";
  }
  EXPECT_GE(faults().size(), 25U);
  EXPECT_GE(found * 10, faults().size() * 9);
}

struct Pairing {
  const char* oracle;
  const char* fault;
};

void PrintTo(const Pairing& pairing, std::ostream* out) { *out << pairing.fault; }

class OneOracle : public testing::TestWithParam<Pairing> {};

TEST_P(OneOracle, TakesItsBugAllTheWayToARegressionFile) {
  const TemporaryFolder folder;
  const auto driver = make_faulty_driver(fault_named(GetParam().fault));
  Config config{.cases = kMostCases, .oracles = {GetParam().oracle}, .out = folder.path() / "out"};
  if (config.oracles[0] == "version") config.baseline = engine::EngineSpec{.version = "1"};
  const Summary summary = until_first_finding(target_for(*driver, config));
  ASSERT_FALSE(summary.findings.empty());
  const findings::Finding& found = summary.findings[0].finding;
  EXPECT_EQ(found.failure.oracle, GetParam().oracle);
  EXPECT_EQ(found.failure.kind, findings::Kind::kWrongResult);
  EXPECT_TRUE(found.reduced);
  EXPECT_LT(join(print(found.steps), ";").size(), 160U);

  const findings::Finding kept =
      findings::read_finding(campaign::promote(found, folder.path() / "bugs").path);
  ASSERT_TRUE(kept.failure.mismatch);
  EXPECT_EQ(kept.failure.mismatch, found.failure.mismatch);
  EXPECT_NE(kept.failure.mismatch->expected, kept.failure.mismatch->actual);
  EXPECT_THAT(report::markdown_report(kept, *driver), testing::HasSubstr("| Expected | Actual |"));

  // A regression suite needs neither the oracle's name nor the baseline.
  execution::Target suite = target_for(*driver, {.oracles = {"error"}});
  execution::Executor faulty(suite);
  EXPECT_TRUE(campaign::replay_finding(kept, faulty).shows(kept.failure));
  suite.spec.version = "1";
  execution::Executor fixed(suite);
  EXPECT_FALSE(campaign::replay_finding(kept, fixed).failure);
}

INSTANTIATE_TEST_SUITE_P(Alone, OneOracle,
                         testing::Values(Pairing{"model", "min_is_max"},
                                         Pairing{"rewrite", "greater_is_inclusive"},
                                         Pairing{"partition", "with_filter_is_skipped"},
                                         Pairing{"norec", "with_filter_is_skipped"},
                                         Pairing{"plan", "index_misses_lower_bound"},
                                         Pairing{"integrity", "incoming_is_undirected"},
                                         Pairing{"version", "xor_is_or"}),
                         [](const auto& info) { return info.param.oracle; });

TEST(VersionOracle, AFixDiffersButIsNoFinding) {
  const TemporaryFolder folder;
  const auto driver = make_faulty_driver(fault_named("incoming_is_undirected"));
  execution::Target target = target_for(*driver, {.baseline = engine::EngineSpec{},
                                                  .cases = 300,
                                                  .oracles = {"version"},
                                                  .out = folder.path()});
  target.spec.version = "1";
  const Summary summary = Campaign(target, {}).run();
  EXPECT_THAT(summary.findings, testing::IsEmpty());
}

TEST(KnownWrongResults, AreRecognisedUnreducedAndAudited) {
  const TemporaryFolder folder;
  const auto driver = make_faulty_driver(fault_named("foreach_stops_after_two"));
  const Summary summary =
      Campaign(target_for(*driver, {.cases = 800, .oracles = {"model"}, .out = folder.path()}), {})
          .run();
  EXPECT_EQ(summary.findings.size(), 1U);
  const campaign::Tally total = summary.total();
  EXPECT_GT(total.shortcuts_audited, 0U);
  EXPECT_GE(total.shortcuts, 5 * total.shortcuts_audited);
  EXPECT_EQ(total.shortcuts_wrong, 0U);
}

// Without the model's own verdict, every case goes to one of the other oracles.
TEST(SoundEngine, RaisesNoAlarmHoweverItOrdersThings) {
  const std::vector<std::string> comparing{"rewrite", "partition", "norec", "plan", "integrity"};
  for (const std::vector<std::string>& oracles : {comparing, {"model"}}) {
    const TemporaryFolder folder;
    execution::Target target = target_for(engine::model::driver(),
                                          {.cases = 700, .oracles = oracles, .out = folder.path()});
    target.spec.version = "1-shuffled";
    const Summary summary = Campaign(target, {}).run();
    EXPECT_THAT(summary.findings, testing::IsEmpty());
    const campaign::Tally total = summary.total();
    for (const std::string& oracle : oracles) EXPECT_GT(total.checks_by_oracle.at(oracle), 0U);
    EXPECT_GT(total.results_judged * 3, total.valid);
  }
}

}  // namespace
}  // namespace dinkel::oracles::planted
