#include "campaign/campaign.h"

#include <gmock/gmock.h>

#include "campaign/merge.h"
#include "campaign/summary_file.h"
#include "findings/input.h"
#include "report/report.h"
#include "support/error.h"
#include "tests/unit/campaign/fakes.h"

namespace dinkel::campaign::fakes {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

// abs() crashes with a stack. sign() and head() fail with one vague message.
Outcome usual_faults(const Request& request) {
  if (request.has("abs(")) return crash_in("Abs");
  if (request.has("sign(") || request.has("head(")) return error_saying("oops");
  return request.has("/") ? error_saying("Division by zero at 7") : Outcome();
}

// Each as "status signature hits".
std::vector<std::string> outline(const Summary& summary) {
  std::vector<std::string> lines;
  lines.reserve(summary.findings.size());
  for (const Listed& listed : summary.findings) {
    lines.push_back(std::string(name_of(listed.status)) + " " + listed.finding.failure.signature +
                    " " + std::to_string(listed.sighting.hits));
  }
  return lines;
}

class Fuzzing : public testing::Test {
 protected:
  Fuzzing() {
    driver.faults = usual_faults;
    config.regressions = folder.path() / "regressions";
  }

  Summary fuzz(std::uint64_t cases, const std::string& out = "out",
               Campaign::Options options = {}) {
    config.cases = cases;
    config.out = folder.path() / out;
    options.stop = stop.get_token();
    return Campaign(fake_target(driver, config, scripts), options).run();
  }

  void promote_all(const Summary& summary, findings::State state = findings::State::kOpen) {
    for (Listed listed : summary.findings) {
      listed.finding.state = state;
      promote(listed.finding, config.regressions);
    }
  }

  TemporaryFolder folder;
  FakeDriver driver;
  Config config;
  std::stop_source stop;
  std::vector<std::string> scripts = {"CREATE (a); MATCH (n) RETURN n",
                                      "CREATE (); UNWIND [1, 2] AS x RETURN abs(x) + 1",
                                      "RETURN 1 / 0",
                                      " RETURN 2 / 0",
                                      "WITH 5 AS y RETURN [abs(y)]",
                                      "WITH 5 AS y RETURN sign(y) + 1",
                                      "WITH [5] AS y RETURN head(y) + 1"};
};

TEST_F(Fuzzing, CountsEachCaseOnceAndEachBugOnce) {
  const Summary summary = fuzz(14);
  const Tally total = summary.total();
  EXPECT_THAT((std::vector{total.cases, total.valid, total.invalid, total.wild, total.failing}),
              ElementsAre(14, 2, 2, 2, 8));
  EXPECT_EQ(total.invalid_by_rule, (Counts{{"division", 2}}));
  EXPECT_EQ(total.example_seeds, (Counts{{"Division by zero at _", 3}}));
  EXPECT_EQ(total.constructs.at("match"), 2U);
  EXPECT_THAT(outline(summary), ElementsAre("new in Abs 4", "new oops 2", "new oops 2"));
  EXPECT_THAT(cypher::print(summary.findings.front().finding.steps), ElementsAre("RETURN abs(0)"));
  EXPECT_EQ(findings::load_inputs(config.out).size(), 3U);
  EXPECT_EQ(outline(read_summary(config.out)), outline(summary));
}

TEST_F(Fuzzing, StoresAFindingBeforeItRunsAnythingElse) {
  scripts = {"RETURN abs(1), 2"};
  int runs = 0;
  driver.faults = [&](const Request& request) {
    EXPECT_EQ(findings::finding_files(config.out / "findings").size(), runs++ == 0 ? 0U : 1U);
    return usual_faults(request);
  };
  fuzz(1);
  EXPECT_GT(runs, 3);
}

TEST_F(Fuzzing, CountsOneCrashInSiblingFunctionsOnce) {
  driver.faults = [](const Request& request) {
    if (!request.has("abs(")) return Outcome();
    if (request.has("any(")) return crash_in("Any");
    return request.has("none(") ? crash_in("None") : Outcome();
  };
  scripts = {"RETURN any(x IN [1] WHERE abs(x) > 0)", "RETURN none(x IN [1] WHERE abs(x) > 0)"};
  EXPECT_THAT(outline(fuzz(2)), ElementsAre("new in Any 2"));
}

TEST_F(Fuzzing, DoesNotLetAVagueKnownBugHideAnother) {
  scripts = {"RETURN sign(1)"};
  promote_all(fuzz(1, "first"));
  scripts = {"RETURN sign(2) + 1", "RETURN head([1])"};
  EXPECT_THAT(outline(fuzz(2)), ElementsAre("new oops 1", "known oops 1"));

  // Not even where the case has all the constructs of the known one.
  driver.faults = [](const Request& request) {
    return request.has("head(") ? usual_faults(request) : Outcome();
  };
  scripts = {"RETURN sign(2), head([1])"};
  EXPECT_THAT(outline(fuzz(1, "third")), ElementsAre("new oops 1"));
}

TEST_F(Fuzzing, SpendsLittleOnAFrequentKnownBug) {
  scripts = {"WITH 1 AS x RETURN sign(x) + 1, 2", "RETURN abs(1)"};
  promote_all(fuzz(2, "first"));
  int runs = 0;
  driver.faults = [&](const Request& request) {
    ++runs;
    return usual_faults(request);
  };
  EXPECT_THAT(outline(fuzz(1000, "out", {.gating = true})),
              UnorderedElementsAre("known oops 500", "known in Abs 500"));
  EXPECT_LT(runs, 1500);
}

TEST_F(Fuzzing, SignsKnownBugsAgainOnAnotherBuild) {
  scripts = {"RETURN abs(1)", "RETURN tail([])"};
  promote_all(fuzz(1, "first"));
  driver.build = "second";
  driver.faults = [](const Request& request) {
    if (request.has("abs(")) return crash_in("Renamed");
    return request.has("tail(") ? crash_in("Abs") : Outcome();
  };
  EXPECT_THAT(outline(fuzz(2)), ElementsAre("new in Abs 1", "known in Renamed 1"));

  driver.faults = [](const Request& request) {
    return request.has("tail(") ? crash_in("Abs") : Outcome();
  };
  EXPECT_THAT(outline(fuzz(2, "third")), ElementsAre("new in Abs 1"));
}

TEST_F(Fuzzing, KnowsABugThatFailsInAnotherWayWhileItIsSigned) {
  scripts = {"RETURN sign(1)", "RETURN sign([])"};
  promote_all(fuzz(1, "first"));
  driver.build = "second";
  for (const int odd_runs : {1, 4}) {
    int runs = 0;
    driver.faults = [&](const Request& request) {
      return ++runs <= odd_runs ? crash_in("Stray") : usual_faults(request);
    };
    EXPECT_THAT(outline(fuzz(2, std::to_string(odd_runs))),
                ElementsAre(testing::MatchesRegex("known .* 2")));
  }
}

TEST_F(Fuzzing, KnowsABugByItsStatementsWhateverTheirSignature) {
  scripts = {"RETURN abs(1)"};
  promote_all(fuzz(1, "first"));
  driver.faults = [](const Request& request) {
    return request.has("abs(") ? error_saying("stray") : Outcome();
  };
  EXPECT_THAT(outline(fuzz(1)), ElementsAre("known in Abs 1"));
}

TEST_F(Fuzzing, KnowsABugThatHidWhileItWasSignedOnceItsStatementsFail) {
  scripts = {"RETURN abs(1)"};
  promote_all(fuzz(1, "first"));
  driver.build = "second";
  int runs = 0;
  driver.faults = [&](const Request& request) {
    return ++runs <= 4 ? Outcome() : usual_faults(request);
  };
  EXPECT_THAT(outline(fuzz(3)), ElementsAre("known in Abs 3"));
}

TEST_F(Fuzzing, KnowsAFlakyBugThatKeepsQuietByItsRecordedSignature) {
  scripts = {"RETURN abs(1)"};
  findings::Finding flaky = fuzz(1, "first").findings.front().finding;
  flaky.replays = findings::Replays::kFlaky;
  promote(flaky, config.regressions);
  driver.build = "second";
  driver.faults = [](const Request& request) {
    return request.has("tail(") ? crash_in("Abs") : Outcome();
  };
  scripts = {"RETURN tail([])"};
  EXPECT_THAT(outline(fuzz(1)), ElementsAre("known in Abs 1"));
}

TEST_F(Fuzzing, SpendsNoDeadlineOnSigningAKnownHang) {
  promote({.id = "loop",
           .steps = script_of("RETURN 'forever'"),
           .failure = {.kind = findings::Kind::kHang, .signature = "no answer", .vague = true},
           .engine = driver.name(),
           .engine_version = "0.9"},
          config.regressions);
  int replays = 0;
  driver.faults = [&](const Request& request) {
    replays += request.has("forever") ? 1 : 0;
    return Outcome();
  };
  scripts = {"RETURN 1"};
  EXPECT_EQ(fuzz(1).total().valid, 1U);
  EXPECT_EQ(replays, 0);
}

TEST_F(Fuzzing, HidesNothingBehindAFixedBugAndReopensIt) {
  scripts = {"RETURN abs(1)"};
  promote_all(fuzz(1, "first"), findings::State::kFixed);
  const Summary back = fuzz(1);
  EXPECT_THAT(outline(back), ElementsAre("new in Abs 1"));
  EXPECT_EQ(promote(back.findings.front().finding, config.regressions).result,
            Promotion::Result::kUpdated);
  EXPECT_THAT(outline(fuzz(1)), ElementsAre("known in Abs 1"));
}

TEST_F(Fuzzing, CallsAFailureFlakyUntilOneReplays) {
  scripts = {"RETURN abs(1)"};
  int crashes = 1;
  driver.faults = [&](const Request& request) {
    return crashes-- > 0 ? usual_faults(request) : Outcome();
  };
  EXPECT_THAT(outline(fuzz(1)), ElementsAre("flaky in Abs 1"));
  crashes = 1000;
  EXPECT_THAT(outline(fuzz(1)), ElementsAre("new in Abs 1"));
}

TEST_F(Fuzzing, CountsCorruptedMemoryOnceWhereverItCrashes) {
  scripts = {"CREATE (); UNWIND [1, 2] AS x RETURN abs(x) + 1", "MATCH (n) RETURN n, [abs(2)]"};
  driver.faults = [](const Request& request) {
    return request.has("abs(") ? crash_in("F" + hex_digest(request.text)) : Outcome();
  };
  EXPECT_THAT(outline(fuzz(2, "by-text")), ElementsAre(testing::MatchesRegex("new in F.* 2")));

  int runs = 0;
  driver.faults = [&](const Request& request) {
    return request.has("abs(") ? crash_in("F" + std::to_string(++runs)) : Outcome();
  };
  EXPECT_THAT(outline(fuzz(2)), ElementsAre("new at varying places 2"));
}

TEST_F(Fuzzing, ReproducesFromTheHistoryWhatNeedsAnEarlierCase) {
  scripts = {"CREATE ()", "RETURN tail([1]), 2", "RETURN 3", "RETURN abs(4), 5"};
  driver.faults = [](const Request& request) {
    return contains(request.since_start, "tail(") ? usual_faults(request) : Outcome();
  };
  const Summary summary = fuzz(4);
  ASSERT_THAT(outline(summary), ElementsAre("new in Abs 1"));
  const std::string steps = join(cypher::print(summary.findings.front().finding.steps), "; ");
  EXPECT_THAT(steps, testing::MatchesRegex("RETURN tail[^;]*; (:reset; )?RETURN abs[^;]*"));
}

TEST_F(Fuzzing, ConfirmsSeveralFindingsAfterOneSlowRestart) {
  int restarts = 0;
  driver.slow = true;
  driver.restarts = &restarts;
  const Summary summary = fuzz(7);
  EXPECT_EQ(restarts, 1);
  ASSERT_EQ(summary.count(Status::kNew), 3U);
  for (const Listed& listed : summary.findings) {
    EXPECT_EQ(listed.finding.replays, findings::Replays::kAlways);
  }
}

TEST_F(Fuzzing, ResumesAndFinishesWhatWasHalfDone) {
  const Summary whole = fuzz(21, "whole");
  driver.faults = [&](const Request& request) {
    if (request.has("sign(")) stop.request_stop();
    return usual_faults(request);
  };
  EXPECT_EQ(fuzz(21).total().cases, 6U);

  stop = {};
  driver.faults = usual_faults;
  const Summary resumed = fuzz(21);
  EXPECT_EQ(resumed.total().cases, 21U);
  EXPECT_EQ(outline(resumed), outline(whole));
  EXPECT_EQ(findings::load_inputs(config.out).size(), 3U);
}

TEST_F(Fuzzing, GivesTheSameWithJobsAndWithShardsInAnyOrder) {
  const Summary whole = fuzz(30, "whole");
  std::vector<fs::path> shards;
  for (const std::uint64_t index : {3, 1, 4, 2}) {
    fuzz(30, "shard" + std::to_string(index), {.shard = {index, 4}});
    shards.push_back(config.out);
  }
  const fs::path out = folder.path() / "merged";
  EXPECT_THAT(merge({shards[0], shards[1]}, out).missing_shards(), ElementsAre("2/4", "4/4"));
  const Summary merged = merge({shards[3], shards[2], shards[3]}, out);
  EXPECT_THAT(merged.missing_shards(), ElementsAre());
  EXPECT_EQ(outline(merged), outline(whole));
  EXPECT_EQ(merged.total().cases, 30U);
  EXPECT_EQ(merged.total().example_seeds, whole.total().example_seeds);
  EXPECT_EQ(to_json(merge(shards, out)), to_json(merged));

  config.jobs = 3;
  const Summary parallel = fuzz(30, "jobs");
  EXPECT_EQ(parallel.total().failing, whole.total().failing);
  EXPECT_EQ(parallel.findings.size(), whole.findings.size());
}

TEST_F(Fuzzing, RefusesADamagedFolderAndLeavesIt) {
  const fs::path finding = fuzz(2).findings.front().path;
  for (const fs::path& path : {finding, summary_path(config.out)}) {
    const std::string whole = read_file(path);
    write_file(path, whole.substr(0, 80));
    EXPECT_THROW(fuzz(2), InputError);
    EXPECT_EQ(read_file(path), whole.substr(0, 80));
    write_file(path, whole);
  }
}

TEST_F(Fuzzing, IsNotGreenWhenNothingWasValid) {
  scripts = {"RETURN 1 / 0"};
  EXPECT_THROW(require_tested(fuzz(3)), RunError);
}

TEST_F(Fuzzing, KeepsAnEnginesTextAsTextInTheReport) {
  scripts = {"RETURN 1"};
  driver.faults = [](const Request&) { return error_saying("**no** | way\n```\n# heading"); };
  const std::string report = report::markdown_report(fuzz(1), driver);
  EXPECT_THAT(report, HasSubstr(R"(| \*\*no\*\* \| way |)"));
  EXPECT_THAT(report, HasSubstr("````\n**no** | way\n```\n# heading\n````"));
}

}  // namespace
}  // namespace dinkel::campaign::fakes
