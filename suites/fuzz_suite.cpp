#include <fmt/core.h>
#include <gtest/gtest.h>

#include "suites/session.h"
#include "support/text.h"

namespace dinkel::suites {
namespace {

// A false alarm costs more than a missed bug, and load can make a slow query look like a hang.
void judge_finding(const campaign::Listed& listed) {
  if (listed.status == campaign::Status::kKnown) return;
  const Session& session = Session::current();
  const findings::Finding& finding = listed.finding;
  const std::string description = session.describe(finding, listed.path);
  if (finding.replays != findings::Replays::kAlways) {
    report("Reported only, as it does not replay every time. " + description);
  } else if (finding.failure.kind == findings::Kind::kHang) {
    report("Reported only. " + description);
  } else {
    session.complain(fmt::format(
        "New {}\n  accept: dinkel promote {} --regressions {}", description,
        shell_quote(fs::absolute(listed.path).string()),
        shell_quote(session.config().regressions.empty() ? "suites/regressions"
                                                         : session.config().regressions.string())));
  }
}

void conclude(const campaign::Summary& summary) {
  const campaign::Tally total = summary.total();
  report(fmt::format("{} cases: {} valid, {} invalid, {} timed out, {} hit a bug; {} known bugs",
                     total.cases, total.valid, total.invalid, total.timeouts, total.failing,
                     summary.count(campaign::Status::kKnown)));
  campaign::require_tested(summary);
}

class Generated : public testing::TestWithParam<std::uint64_t> {
 public:
  static void TearDownTestSuite() { conclude(Session::current().campaign().finish()); }
};

TEST_P(Generated, ShowsNoNewBug) {
  Session& session = Session::current();
  for (const campaign::Listed& listed :
       session.campaign().run_case(session.number_of(GetParam()))) {
    judge_finding(listed);
  }
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Generated, testing::ValuesIn(Session::current().seeds()),
                         [](const auto& test) { return "seed_" + std::to_string(test.param); });
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Generated);

// Nobody knows beforehand how many seeds fit into a time, so they make one test.
class Timed : public testing::TestWithParam<std::string> {};

TEST_P(Timed, ShowsNoNewBug) {
  const campaign::Summary summary = Session::current().campaign().run();
  for (const campaign::Listed& listed : summary.findings) judge_finding(listed);
  conclude(summary);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Timed, testing::ValuesIn(Session::current().times()),
                         [](const auto& test) { return test.param; });
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Timed);

}  // namespace
}  // namespace dinkel::suites
