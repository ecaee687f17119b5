// Campaigns with a reference, which decides the colour.

#include <random>

#include "campaign/merge.h"
#include "campaign/summary_file.h"
#include "support/error.h"
#include "tests/unit/campaign/fuzzing.h"

namespace dinkel::campaign::fakes {
namespace {

struct TwoBuilds : FakeDriver {
  Faults old_faults = usual_faults;

  std::unique_ptr<engine::Engine> open(const engine::EngineSpec& spec) const override {
    if (spec.version == "0.1") throw InputError("no such release");
    return std::make_unique<FakeEngine>(spec.version.empty() ? faults : old_faults,
                                        spec.version.empty() ? build : "base", nullptr);
  }
};

// The usual faults, and before them `failure` for every statement that holds `text`.
Faults with(const std::string& text, const Outcome& failure) {
  return
      [=](const Request& request) { return request.has(text) ? failure : usual_faults(request); };
}

Outcome row_of(int value) { return {.result = {{"a"}, {{value}}}}; }

class Gate : public Fuzzing {
 protected:
  Gate() { builds.faults = usual_faults; }

  Summary gate(const std::vector<std::string>& cases, const Campaign::Options& options = {},
               const std::string& baseline = "0.9") {
    config.cases = config.cases.value_or(cases.size());
    config.out = folder.path() / ("gate" + std::to_string(options.shard.index));
    Target target = fake_target(builds, config, cases);
    target.config.baseline = triage::reference_spec(baseline, target);
    return Campaign(target, options).run();
  }

  void know(const std::vector<std::string>& cases, const Faults& faults,
            findings::State state = findings::State::kOpen) {
    driver.faults = faults;
    scripts = cases;
    promote_all(fuzz(cases.size(), "hunt"), state);
    config.cases.reset();
  }

  static std::string first_script(const Summary& summary) {
    return join(cypher::print(summary.findings.at(0).finding.steps), "; ");
  }

  TwoBuilds builds;
};

TEST_F(Gate, CountsOldBugsAndReducesNone) {
  int runs = 0;
  builds.faults = [&](const Request& request) {
    ++runs;
    return usual_faults(request);
  };
  std::vector<Status> announced;
  const Summary summary =
      gate({"RETURN abs(1) + 2", "RETURN [sign(1)]", "RETURN abs(2)", "RETURN 1"},
           {.on_finding = [&](const Listed& listed) { announced.push_back(listed.status); }});
  EXPECT_THAT(outline(summary), ElementsAre("old in Abs 2", "old oops 1"));
  EXPECT_THAT(announced, testing::Each(Status::kOld));
  EXPECT_EQ(colour_of(summary), Colour::kGreen);
  EXPECT_EQ(runs, 4);
}

TEST_F(Gate, IsGreenForRenamesAndRewordings) {
  builds.faults = [](const Request& request) {
    if (request.has("abs(")) return crash_in("Zz");
    if (request.has("/")) return error_saying("cannot divide");
    return request.has("sign(") ? error_saying("quite another text") : Outcome();
  };
  const Summary summary =
      gate({"RETURN abs(1)", "RETURN sign(1)", "RETURN 1 / 0"}, {.fail_on_change = true});
  EXPECT_EQ(colour_of(summary), Colour::kGreen);
}

TEST_F(Gate, IsRedForAWitnessWithTheKeyOfAKnownBug) {
  know({"RETURN abs(1)"}, usual_faults);
  builds.faults = with("tail(", crash_in("Abs"));
  const Summary summary = gate({"RETURN abs(1)", "RETURN tail([1]), 2"});
  EXPECT_THAT(outline(summary), ElementsAre("new in Abs 1", "old in Abs 1"));
  EXPECT_TRUE(summary.findings[0].witness);
  EXPECT_EQ(outline(read_summary(config.out)), outline(summary));
}

TEST_F(Gate, DoesNotLetAWitnessSlideIntoAnOldBug) {
  builds.old_faults = [](const Request& request) {
    return request.has("sign(") && !request.has("UNWIND") ? error_saying("oops") : Outcome();
  };
  builds.faults = with("sign(", error_saying("oops"));
  const Summary summary = gate({"UNWIND [1, 2] AS x RETURN sign(x), 2"});
  EXPECT_THAT(outline(summary), ElementsAre("new oops 1"));
  EXPECT_THAT(first_script(summary), testing::MatchesRegex("UNWIND .* sign.0.( AS .)?"));
}

TEST_F(Gate, CutsAwayTheReferencesOwnFailure) {
  builds.faults = with("tail(", error_saying("fresh"));
  const Summary summary = gate({"RETURN abs(1), tail([1])"});
  EXPECT_THAT(outline(summary), ElementsAre("new fresh 1"));
  EXPECT_THAT(first_script(summary), testing::Not(HasSubstr("abs")));
}

TEST_F(Gate, IsGreenForAFixThatUncoversAnOldBug) {
  builds.faults = [](const Request& request) {
    return request.has("sign(") ? error_saying("oops") : Outcome();
  };
  const Summary summary =
      gate({"RETURN abs(1), sign(1)", "RETURN abs(2) + 1"}, {.fail_on_change = true});
  EXPECT_THAT(outline(summary), ElementsAre("fixed in Abs 1", "old oops 1"));
  EXPECT_EQ(colour_of(summary), Colour::kGreen);
}

TEST_F(Gate, IsGreenForAFixOfWhatKeptTheRowsFromAnOldBug) {
  // On the reference tail() fails alone, but beside sign() it only hides that bug.
  builds.old_faults = [](const Request& request) {
    if (!request.has("tail(")) return usual_faults(request);
    return request.has("sign(") ? Outcome() : error_saying("no tail");
  };
  EXPECT_THAT(outline(gate({"RETURN tail([]), sign(0)"})), ElementsAre("old oops 1"));
}

TEST_F(Gate, RunsWhatAnOldBugWouldHide) {
  builds.faults = with("tail(", crash_in("Tail"));
  EXPECT_EQ(gate({"RETURN abs(1); RETURN sign(1); RETURN tail([])"}).count(Status::kNew), 1U);
}

TEST_F(Gate, IsRedForAnOrdinaryErrorUnlessARuleAcceptsIt) {
  builds.faults =
      with("tail(", {.status = Outcome::Status::kError, .code = "0A000", .message = "no tails"});
  const Summary summary = gate({"RETURN 1", "RETURN tail([1]), 2"});
  EXPECT_THAT(outline(summary), ElementsAre("new refused: no tails 1"));
  config.error_rules = {{.name = "intended", .message = "no tails"}};
  EXPECT_EQ(colour_of(gate({"RETURN 1", "RETURN tail([1]), 2"}, {.fail_on_change = true})),
            Colour::kGreen);
}

TEST_F(Gate, IsRedForAHangButNotForOneSlowRun) {
  builds.faults = with("tail(", {.status = Outcome::Status::kUnresponsive});
  EXPECT_THAT(outline(gate({"RETURN 1", "RETURN tail([1])"})), ElementsAre("new no answer 1"));
  builds.faults = [](const Request& request) {
    const bool slow = request.has("tail(") && request.deadline < engine::Duration(20);
    return slow ? Outcome{.status = Outcome::Status::kUnresponsive} : Outcome();
  };
  EXPECT_THAT(outline(gate({"RETURN 1", "RETURN tail([1])"})), ElementsAre());
}

TEST_F(Gate, ShowsAChangeAndIsRedForItOnlyOnRequest) {
  builds.old_faults = [](const Request&) { return row_of(1); };
  builds.faults = [](const Request& request) { return row_of(request.has("tail(") ? 2 : 1); };
  const Summary shown = gate({"RETURN 1 + size(tail([1]))"});
  EXPECT_THAT(outline(shown), ElementsAre("changed other values with tail() 1"));
  EXPECT_EQ(colour_of(shown), Colour::kGreen);
  EXPECT_EQ(colour_of(gate({"RETURN tail([1])"}, {.fail_on_change = true})), Colour::kRed);
  EXPECT_EQ(colour_of(read_summary(config.out)), Colour::kRed);
}

TEST_F(Gate, IsRedForRandomCrashesThatTheReferenceLacksAndGreenIfItHasThem) {
  std::mt19937 random(1);
  builds.faults = [&](const Request&) {
    return random() % 10 == 0 ? crash_in("Abort") : Outcome();
  };
  config.cases = 200;
  EXPECT_EQ(colour_of(gate({"RETURN 1"})), Colour::kRed);
  builds.old_faults = builds.faults;
  EXPECT_EQ(colour_of(gate({"RETURN 1"}, {.fail_on_change = true})), Colour::kGreen);
}

TEST_F(Gate, FindsAWitnessThatNeedsAnEarlierCase) {
  builds.faults = [](const Request& request) {
    return contains(request.since_start, "tail(") && request.has("last(") ? crash_in("Stale")
                                                                          : Outcome();
  };
  const Summary summary = gate({"RETURN tail([1]), 2", "RETURN 3", "RETURN last([4]), 5"});
  EXPECT_THAT(outline(summary), ElementsAre("new in Stale 1"));
}

TEST_F(Gate, ExcusesAKnownBugThatTheReferenceLacks) {
  builds.faults = with("tail(", crash_in("Tail"));
  know({"RETURN tail([])"}, builds.faults);
  EXPECT_THAT(outline(gate({"RETURN tail([1]), 2"})), ElementsAre("known in Tail 1"));
}

TEST_F(Gate, IsRedForAFixedBugThatBothBuildsHave) {
  know({"RETURN abs(1)"}, usual_faults, findings::State::kFixed);
  EXPECT_THAT(outline(gate({"RETURN 1"})), ElementsAre("new in Abs 0"));
}

TEST_F(Gate, LetsTheListJudgeANewFeature) {
  builds.old_faults = with("tail(", {.status = Outcome::Status::kError, .code = "0A000"});
  builds.faults = with("tail(", error_saying("fresh"));
  const Summary summary = gate({"RETURN tail([1]), 2"});
  EXPECT_THAT(outline(summary), ElementsAre("new fresh 1"));
  EXPECT_FALSE(summary.findings[0].witness);
  promote_all(summary);
  EXPECT_THAT(outline(gate({"RETURN tail([1]), 2"})), ElementsAre("known fresh 1"));
}

TEST_F(Gate, HasNoVerdictWithoutItsReference) {
  EXPECT_EQ(colour_of(gate({"RETURN 1"}, {}, "0.1")), Colour::kNoVerdict);
  EXPECT_THAT(reasons_for_no_verdict(read_summary(config.out)),
              ElementsAre(HasSubstr("no such release")));
  EXPECT_THROW(gate({"RETURN 1"}, {}, "no/such/build"), RunError);
}

TEST_F(Gate, KeepsNewAndOldApartInAMerge) {
  builds.faults = with("tail(", crash_in("Abs"));
  config.cases = 6;
  std::vector<fs::path> shards;
  for (const std::uint64_t index : {1, 2, 3}) {
    gate({"RETURN abs(1)", "RETURN tail([1])"}, {.shard = {index, 3}});
    shards.push_back(config.out);
  }
  merge(shards, folder.path() / "all");
  EXPECT_THAT(outline(read_summary(folder.path() / "all")),
              ElementsAre("new in Abs 3", "old in Abs 3"));
}

}  // namespace
}  // namespace dinkel::campaign::fakes
