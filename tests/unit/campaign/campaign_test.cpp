#include "campaign/campaign.h"

#include <gmock/gmock.h>

#include "campaign/merge.h"
#include "campaign/summary_file.h"
#include "engine/breakdown.h"
#include "findings/input.h"
#include "report/report.h"
#include "support/error.h"
#include "tests/unit/campaign/fuzzing.h"

namespace dinkel::campaign::fakes {
namespace {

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

TEST_F(Fuzzing, StoresAFailureBeforeItRunsAnythingElse) {
  scripts = {"RETURN abs(1), 2"};
  int runs = 0;
  driver.faults = [&](const Request& request) {
    EXPECT_EQ(findings::finding_files(config.out / "pending").size(), runs++ == 0 ? 0U : 1U);
    return usual_faults(request);
  };
  fuzz(1);
  EXPECT_GT(runs, 3);
  EXPECT_THAT(findings::finding_files(config.out / "pending"), ElementsAre());
}

TEST_F(Fuzzing, ReportsACrashWhileTheGraphIsRemoved) {
  scripts = {"RETURN 1", "CREATE (:A), (:B)"};
  bool is_damaged = false;
  driver.faults = [&](const Request& request) {
    is_damaged = is_damaged || request.has("(:");
    return Outcome();
  };
  driver.housekeeping = [&] {
    if (std::exchange(is_damaged, false)) throw engine::CrashedOnReset(crash_in("FreeGraph"));
  };
  const Summary summary = fuzz(4);
  ASSERT_THAT(outline(summary), ElementsAre("new in FreeGraph 2"));
  EXPECT_THAT(cypher::print(summary.findings[0].finding.steps),
              ElementsAre("CREATE (:A)", ":reset"));
}

TEST_F(Fuzzing, PutsEachFailureDownToAFindingAndReducesAFrequentBugOnce) {
  scripts = {"WITH 1 AS x RETURN sign(x) + 1, 2"};
  int runs = 0;
  driver.faults = [&](const Request& request) {
    ++runs;
    return usual_faults(request);
  };
  EXPECT_THAT(outline(fuzz(100)), ElementsAre("new oops 100"));
  EXPECT_LT(runs, 400);
}

TEST_F(Fuzzing, KeepsAFailureThatIsCutShortAndSaysHowToGoOn) {
  scripts = {"WITH 1 AS x RETURN sign(x) + 1, 2"};
  int runs = 0;
  driver.faults = [&](const Request& request) {
    if (++runs == 10) stop.request_stop();
    return usual_faults(request);
  };
  const Summary summary = fuzz(5);
  EXPECT_EQ(runs, 10);
  ASSERT_THAT(outline(read_summary(config.out)), ElementsAre("pending oops 0"));
  EXPECT_THAT(report::next_steps(summary, config.out).at(0).second,
              HasSubstr("dinkel reduce " + summary.findings[0].path.string()));
}

TEST_F(Fuzzing, KeepsItsScriptAtWhicheverRunItIsCutShort) {
  scripts = {"RETURN sign(1) + 1"};
  for (int last = 2; last < 20; ++last) {
    int runs = 0;
    stop = {};
    driver.faults = [&](const Request& request) {
      if (++runs == last) stop.request_stop();
      return usual_faults(request);
    };
    const Summary summary = fuzz(1, "out" + std::to_string(last));
    EXPECT_THAT(join(cypher::print(summary.findings.at(0).finding.steps), ""), HasSubstr("sign("));
  }
}

TEST_F(Fuzzing, GivesNoStepMoreTimeThanIsLeft) {
  Executor executor(fake_target(driver));
  executor.set_curfew({.end = Clock::now()});
  EXPECT_THROW(executor.run(script_of("RETURN 1"), {}), Interrupted);
  engine::Duration given{};
  driver.faults = [&](const Request& request) {
    given = request.deadline;
    return Outcome();
  };
  Executor other(fake_target(driver));
  other.set_curfew({.end = Clock::now() + std::chrono::hours(1)});
  other.run(script_of("RETURN 1"), {.deadline = std::chrono::hours(5)});
  EXPECT_LE(given, std::chrono::hours(1));
}

TEST_F(Fuzzing, LeavesAFindingThatSomeoneHasEdited) {
  const Summary first = fuzz(7);
  const fs::path edited = first.findings.at(0).path;
  write_file(edited, read_file(edited) + "# mine\n");
  driver.build = "second";
  fuzz(7);
  EXPECT_THAT(read_file(edited), HasSubstr("# mine"));
  EXPECT_EQ(findings::read_finding(first.findings.at(1).path).build_id, "second");
}

TEST_F(Fuzzing, IsRedForACrashInSevenProcessesOfTen) {
  scripts = {"RETURN abs(1)"};
  int starts = 0;
  driver.faults = [&](const Request& request) {
    if (!request.has("abs(")) return Outcome();
    return starts++ % 10 < 7 ? crash_in("Abs") : Outcome();
  };
  starts = 4;
  const Summary summary = fuzz(1);
  EXPECT_THAT(outline(summary), ElementsAre("new in Abs 1"));
}

TEST_F(Fuzzing, IsRedForAHangInASuiteToo) {
  scripts = {"RETURN 1", "RETURN tail([1]), 2"};
  driver.faults = [](const Request& request) {
    return request.has("tail(") ? Outcome{.status = Outcome::Status::kUnresponsive} : Outcome();
  };
  EXPECT_THAT(outline(fuzz(2, "out", {.resumes = false})), ElementsAre("new no answer 1"));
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

TEST_F(Fuzzing, RestartsASlowEngineOnceForEachNewBug) {
  int restarts = 0;
  driver.slow = true;
  driver.restarts = &restarts;
  EXPECT_EQ(fuzz(14).count(Status::kNew), 3U);
  EXPECT_EQ(restarts, 3);
}

TEST_F(Fuzzing, KeepsTheSetUpThatASlowEngineRemembers) {
  driver.slow = true;
  driver.faults = [](const Request& request) {
    const bool knows_label = contains(request.since_start, ":Known");
    return knows_label && request.has("tail(") ? error_saying("oops") : Outcome();
  };
  scripts = {"CREATE (:Known); UNWIND [1, 2] AS x RETURN x, size(tail([x])) + 1"};
  const findings::Finding found = fuzz(1).findings.at(0).finding;
  EXPECT_TRUE(found.reduced);
  EXPECT_THAT(cypher::print(found.steps),
              ElementsAre("CREATE (:Known)", HasSubstr("RETURN tail(")));
}

TEST_F(Fuzzing, ResumesAndFinishesWhatWasHalfDone) {
  const Summary whole = fuzz(21, "whole");
  driver.faults = [&](const Request& request) {
    if (request.has("sign(")) stop.request_stop();
    return usual_faults(request);
  };
  EXPECT_EQ(fuzz(21).total().cases, 5U);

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

TEST_F(Fuzzing, KeepsAnEnginesTextAsTextInTheReport) {
  scripts = {"RETURN 1"};
  driver.faults = [](const Request&) { return error_saying("**no** | way\n```\n# heading"); };
  const std::string report = report::markdown_report(fuzz(1), driver);
  EXPECT_THAT(report, HasSubstr(R"(| \*\*no\*\* \| way |)"));
  EXPECT_THAT(report, HasSubstr("````\n**no** | way\n```\n# heading\n````"));
}

}  // namespace
}  // namespace dinkel::campaign::fakes
