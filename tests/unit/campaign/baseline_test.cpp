#include "campaign/baseline.h"

#include <gmock/gmock.h>

#include "campaign/campaign.h"
#include "campaign/merge.h"
#include "campaign/summary_file.h"
#include "support/error.h"
#include "tests/unit/campaign/fakes.h"

namespace dinkel::campaign::fakes {
namespace {

Outcome crash_below_filter(const std::string& function) {
  Outcome outcome = crash_in(function);
  outcome.frames.emplace_back("Filter");
  return outcome;
}

// Both builds crash on abs(), in a function that was renamed between them. On sign() they crash in
// unrelated places, and on head() only the later does.
struct TwoBuilds : FakeDriver {
  mutable int baselines_opened = 0;

  std::unique_ptr<engine::Engine> open(const engine::EngineSpec& spec) const override {
    if (spec.version == "0.1") throw InputError("no such release");
    const bool old = !spec.version.empty();
    baselines_opened += old ? 1 : 0;
    const auto planted = [old](const Request& request) {
      if (request.has("abs(")) return crash_below_filter(old ? "EvalAbs" : "eval_abs");
      if (request.has("sign(")) return crash_below_filter(old ? "Parse" : "Sign");
      return request.has("head(") && !old ? crash_in("Head") : Outcome();
    };
    return std::make_unique<FakeEngine>(planted, spec.version, nullptr);
  }
};

class Baseline : public testing::Test {
 protected:
  Summary fuzz(std::uint64_t cases, const std::string& baseline, const std::string& out = "out",
               Shard shard = {}) {
    Config config;
    config.cases = cases;
    config.out = folder.path() / out;
    config.regressions = folder.path() / "regressions";
    const Target target = fake_target(
        driver, config, {"RETURN 1", "RETURN abs(1)", "RETURN sign(1)", "RETURN head([1])"});
    Campaign::Options options{.shard = shard};
    if (!baseline.empty()) options.baseline = baseline_spec(baseline, target);
    return Campaign(target, options).run();
  }

  static void expect_only_abs_is_old(const Summary& summary) {
    ASSERT_EQ(summary.findings.size(), 3U);
    for (const Listed& listed : summary.findings) {
      EXPECT_EQ(listed.in_baseline, listed.finding.failure.signature == "in eval_abs");
      EXPECT_EQ(listed.status, listed.in_baseline ? Status::kKnown : Status::kNew);
      EXPECT_TRUE(fs::exists(listed.path));
    }
  }

  TemporaryFolder folder;
  TwoBuilds driver;
};

TEST_F(Baseline, MakesKnownOnlyTheBugsThatItHas) {
  expect_only_abs_is_old(fuzz(4, "0.9"));
  expect_only_abs_is_old(read_summary(folder.path() / "out"));
  EXPECT_EQ(driver.baselines_opened, 1);
}

TEST_F(Baseline, IsNotStartedWithoutANewFinding) {
  fuzz(1, "0.9");
  EXPECT_EQ(driver.baselines_opened, 0);
}

TEST_F(Baseline, ThatCannotStartIsAnError) {
  EXPECT_THROW(fuzz(2, "0.1"), RunError);
  EXPECT_EQ(read_summary(folder.path() / "out").count(Status::kNew), 1U);
  EXPECT_THROW(fuzz(1, "no/such/build"), RunError);
}

TEST_F(Baseline, SurvivesAResume) {
  Summary interrupted = fuzz(2, "0.9");
  interrupted.runs.front().finished = false;
  write_file(summary_path(folder.path() / "out"), to_json(interrupted));
  expect_only_abs_is_old(fuzz(4, ""));
}

TEST_F(Baseline, SurvivesMerges) {
  std::vector<fs::path> shards;
  for (const std::uint64_t index : {1, 2, 3}) {
    fuzz(12, "0.9", std::to_string(index), {index, 3});
    shards.push_back(folder.path() / std::to_string(index));
  }
  expect_only_abs_is_old(merge(shards, folder.path() / "all"));
  merge(shards, folder.path() / "all");
  expect_only_abs_is_old(read_summary(folder.path() / "all"));
}

}  // namespace
}  // namespace dinkel::campaign::fakes
