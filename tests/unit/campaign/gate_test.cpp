// Campaigns with a reference, which decides the colour.

#include <random>

#include "campaign/merge.h"
#include "campaign/summary_file.h"
#include "report/report.h"
#include "support/error.h"
#include "tests/unit/campaign/fuzzing.h"

namespace dinkel::campaign::fakes {
namespace {

struct TwoBuilds : FakeDriver {
  Faults old_faults = usual_faults;
  std::string old_build = "base";

  std::unique_ptr<engine::Engine> open(const engine::EngineSpec& spec) const override {
    if (spec.version == "0.1") throw InputError("no such release");
    return std::make_unique<FakeEngine>(spec.version.empty() ? faults : old_faults,
                                        spec.version.empty() ? build : old_build, nullptr);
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
    return request.has("sign(") ? error_saying("oops") : Outcome();
  };
  const Summary summary = gate({"RETURN abs(1)", "RETURN sign(1)", "RETURN 1 / 0"});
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
  const Summary summary = gate({"RETURN abs(1), sign(1)", "RETURN abs(2) + 1"});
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
  EXPECT_THAT(outline(summary), ElementsAre("changed another outcome with tail() 1"));
  config.error_rules = {{.name = "intended", .message = "no tails"}};
  EXPECT_EQ(colour_of(gate({"RETURN 1", "RETURN tail([1]), 2"})), Colour::kGreen);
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

TEST_F(Gate, LetsASlowEngineHangOnlyTwice) {
  int hangs = 0;
  builds.slow = true;
  builds.faults = [&](const Request& request) {
    hangs += request.has("tail(") ? 1 : 0;
    return request.has("tail(") ? Outcome{.status = Outcome::Status::kUnresponsive} : Outcome();
  };
  EXPECT_THAT(outline(gate({"RETURN 1", "RETURN tail([1]), 2"})), ElementsAre("new no answer 1"));
  EXPECT_EQ(hangs, 2);
}

// A statement with one of these texts gives 2, and any other 1.
Faults answering(const std::vector<std::string>& changed) {
  return [=](const Request& request) {
    return row_of(
        std::ranges::any_of(changed, [&](const auto& call) { return request.has(call); }) ? 2 : 1);
  };
}

TEST_F(Gate, IsRedForAChangeAndListsItsCauseOnce) {
  builds.old_faults = answering({});
  builds.faults = answering({"indegree("});
  const std::vector<std::string> cases{"RETURN 1 + size([indegree(1)])", "RETURN -indegree(2)",
                                       "UNWIND [1] AS x RETURN abs(indegree(x))"};
  const Summary summary = gate(cases);
  EXPECT_THAT(outline(summary), ElementsAre("changed other values with indegree() 3"));
  EXPECT_EQ(colour_of(read_summary(config.out)), Colour::kRed);
  const std::string report = report::markdown_report(summary, builds, "out");
  EXPECT_THAT(report, HasSubstr("dinkel promote out/changes"));
  EXPECT_THAT(report, HasSubstr("| 1 | 2 |"));
  EXPECT_EQ(colour_of(gate(cases, {.fail_on_change = false})), Colour::kGreen);
}

TEST_F(Gate, IsRedForAChangeBeforeAnOldBug) {
  const auto beside_old_bugs = [](const Faults& answers) -> Faults {
    return [=](const Request& it) { return it.has("sign(") ? usual_faults(it) : answers(it); };
  };
  builds.old_faults = beside_old_bugs(answering({}));
  builds.faults = beside_old_bugs(answering({"indegree("}));
  EXPECT_THAT(outline(gate({"RETURN indegree(1); RETURN sign(1)"})),
              ElementsAre("changed other values with indegree() 1", "old oops 1"));
}

TEST_F(Gate, CountsAnOldBugAfterANewFeatureWithoutReducingIt) {
  builds.old_faults = with("odd(", {.status = Outcome::Status::kError, .code = "0A000"});
  const Summary summary = gate({"RETURN odd(1); RETURN sign(1), 2; RETURN odd(2)"});
  EXPECT_THAT(outline(summary), ElementsAre("old oops 1"));
  EXPECT_FALSE(summary.findings[0].finding.reduced);
}

TEST_F(Gate, AcceptsAChangeUntilTheReferenceHasItToo) {
  builds.old_faults = answering({});
  builds.faults = answering({"indegree("});
  promote_all(gate({"RETURN indegree(1) + 1"}), findings::State::kAccepted);
  config.cases.reset();
  const std::vector<std::string> cases{"RETURN [indegree(3)]", "RETURN indegree(1), outdegree(1)"};
  EXPECT_THAT(outline(gate(cases)), ElementsAre("known other values with indegree() 2"));
  builds.faults = answering({"indegree(", "outdegree("});
  EXPECT_THAT(outline(gate(cases)), testing::Contains("changed other values with outdegree() 1"));

  // Once it is merged, the same function changes again.
  builds.old_faults = answering({"indegree("});
  builds.faults = answering({});
  const Summary later = gate(cases);
  EXPECT_EQ(colour_of(later), Colour::kRed);
  EXPECT_THAT(warnings_of(later), testing::Contains(HasSubstr("has expired")));
}

TEST_F(Gate, ComparesWhatTheInterpreterCannotFollow) {
  builds.old_faults = answering({});
  builds.faults = answering({"Jar"});
  EXPECT_EQ(colour_of(gate({"CREATE ODD INDEX ON Shelf; MATCH (j:Jar) RETURN j.k"})), Colour::kRed);
  EXPECT_EQ(colour_of(gate({"FETCH SOME Jar"})), Colour::kRed);
  EXPECT_EQ(colour_of(gate({"MATCH (j:Jar) RETURN odd(j) LIMIT 1; RETURN 'Jar', rand()"})),
            Colour::kGreen);
}

TEST_F(Gate, IsRedForARemovedProcedureAndADroppedCheck) {
  builds.faults = with("db.labels", {.status = Outcome::Status::kError, .code = "0A000"});
  EXPECT_EQ(gate({"CALL db.labels()"}).count(Status::kChanged), 1U);
  builds.faults = usual_faults;
  builds.old_faults = with("odd(", error_saying("Division by zero"));
  EXPECT_EQ(gate({"RETURN odd(0)"}).count(Status::kChanged), 1U);
}

TEST_F(Gate, TellsADroppedRuleOfSyntaxFromNewSyntax) {
  builds.old_faults = with("CREATE", error_saying("Invalid input"));
  EXPECT_EQ(gate({"CREATE ()-[:R*2]->()"}).count(Status::kChanged), 1U);
  EXPECT_EQ(colour_of(gate({"CREATE ({a: COUNT { MATCH () }})"})), Colour::kGreen);
}

TEST_F(Gate, IsGreenForANewFeatureAndForWhatBothRefuse) {
  builds.old_faults = with("odd(", {.status = Outcome::Status::kError, .code = "0A000"});
  EXPECT_THAT(outline(gate({"RETURN odd(1)", "RETURN odd(1) / 0", "RETURN 1"})), ElementsAre());
}

TEST_F(Gate, TellsTwoInternalErrorsApart) {
  builds.faults = with("tail(", error_saying("fresh"));
  EXPECT_THAT(outline(gate({"RETURN sign(1), tail([1])"})), ElementsAre("new fresh 1"));
  builds.faults = with("sign(", error_saying("another text"));
  EXPECT_EQ(gate({"RETURN sign(1)"}).count(Status::kChanged), 1U);
}

TEST_F(Gate, IsRedForABugInSyntaxThatTheReferenceRefuses) {
  builds.old_faults = with(" IN ", error_saying("Invalid input"));
  builds.faults = with(" IN ", error_saying("fresh"));
  EXPECT_THAT(outline(gate({"RETURN [x IN [1] | x]"})), ElementsAre("new fresh 1"));
}

TEST_F(Gate, CallsACrashOldThatTheReferenceHasUnderOtherPadding) {
  builds.faults = with("tail(", crash_in("Overread"));
  builds.old_faults = [](const Request& request) {
    const bool is_padded = contains(request.since_start, "stirred3");
    return request.has("tail(") && is_padded ? crash_in("Overread") : Outcome();
  };
  EXPECT_THAT(outline(gate({"RETURN tail([1])"})), ElementsAre("old in Overread 1"));
}

TEST_F(Gate, CallsACrashOldThatTheReferenceHasWithLargerData) {
  builds.faults = with("CREATE", crash_in("Overread"));
  builds.old_faults = [](const Request& request) {
    const bool fills_its_block = request.text.size() > 8192 && request.text.size() % 8 == 0;
    return fills_its_block ? crash_in("Overread") : Outcome();
  };
  EXPECT_THAT(outline(gate({"CREATE (a) RETURN a"})), ElementsAre("old in Overread 1"));
  builds.faults = with("CREATE", crash_in("Another"));
  EXPECT_THAT(outline(gate({"CREATE (a) RETURN a"})), ElementsAre("new in Another 1"));
}

TEST_F(Gate, ReducesNoOldErrorBehindAFixedWrite) {
  int runs = 0;
  builds.faults = [&](const Request& request) {
    runs += request.has("sign(") ? 1 : 0;
    return usual_faults(request);
  };
  builds.old_faults = with("MERGE", error_saying("broken"));
  const Summary summary =
      gate({"MERGE (:A); MERGE (:B); UNWIND [1, 2] AS x RETURN [x, sign(x) + 1]"});
  EXPECT_THAT(outline(summary), UnorderedElementsAre(HasSubstr("fixed broken"), "old oops 1"));
  EXPECT_LT(runs, 10);
}

TEST_F(Gate, PadsRelationshipsApartFromNodes) {
  builds.faults = with("[:T", crash_in("BuildEdge"));
  builds.old_faults = [](const Request& request) {
    if (request.has("(a {padding")) return crash_in("BuildVertex");
    return request.has(":T {padding") ? crash_in("BuildEdge") : Outcome();
  };
  EXPECT_THAT(outline(gate({"CREATE (a)-[:T]->() RETURN a"})), ElementsAre("old in BuildEdge 1"));
}

TEST_F(Gate, KnowsAnOldHeapFaultAgainByItsStack) {
  const auto overread = [](const std::string& caller) {
    return Outcome{.status = Outcome::Status::kCrash,
                   .code = "heap-buffer-overflow",
                   .message = "AddressSanitizer",
                   .frames = {"Copy", caller}};
  };
  builds.old_faults = with("head(", overread("Old"));
  builds.faults = [&](const Request& request) {
    if (request.has("last(")) return overread("New");
    return request.has("head(") || request.has("tail(") ? overread("Old") : Outcome();
  };
  EXPECT_THAT(outline(gate({"RETURN head([1])", "RETURN tail([1])"})),
              ElementsAre("old in Copy 2"));
  EXPECT_THAT(outline(gate({"RETURN head([1])", "RETURN last([1])"})),
              ElementsAre("new in Copy 1", "old in Copy 1"));
}

TEST_F(Gate, HasNoVerdictIfTheReferenceCrashesOnEverything) {
  builds.old_faults = [](const Request&) { return crash_in("Broken"); };
  config.cases = 20;
  EXPECT_THAT(reasons_for_no_verdict(gate({"RETURN 1"})),
              ElementsAre(HasSubstr("The reference does not work")));
}

TEST_F(Gate, CountsNoCaseAsJudgedThatWasOnlyCompared) {
  const Tally total = gate({"RETURN 1"}).total();
  EXPECT_EQ(total.compared, 1U);
  EXPECT_EQ(total.judged, 0U);
}

TEST_F(Gate, KeepsWrongResultsApartThatAreNotReduced) {
  builds.old_faults = answering({});
  builds.faults = answering({"indegree(", "outdegree("});
  EXPECT_EQ(gate({"RETURN indegree(1)", "RETURN outdegree(1)"}, {.reduce = false}).findings.size(),
            2U);
}

TEST_F(Gate, SaysWhenBothBuildsAreTheSameBytes) {
  builds.build = "base";
  EXPECT_THAT(warnings_of(gate({"RETURN 1"})), testing::Contains(HasSubstr("the same bytes")));
}

TEST_F(Gate, KeepsARunAgainstAnotherReferenceApart) {
  builds.faults = with("tail(", crash_in("Tail"));
  const std::vector<std::string> cases{"RETURN tail([1])", "RETURN 1"};
  ASSERT_EQ(colour_of(gate(cases)), Colour::kRed);
  fs::rename(config.out, folder.path() / "red");
  builds.old_faults = builds.faults;
  builds.old_build = "another base";
  ASSERT_EQ(colour_of(gate(cases)), Colour::kGreen);
  const Summary merged = merge({config.out, folder.path() / "red"}, folder.path() / "all");
  EXPECT_EQ(colour_of(merged), Colour::kRed);
  EXPECT_EQ(merged.runs.size(), 2U);
  EXPECT_FALSE(merged.runs[0].same_campaign(merged.runs[1]));  // so neither resumes the other
}

TEST_F(Gate, IsRedForRandomCrashesThatTheReferenceLacksAndGreenIfItHasThem) {
  std::mt19937 random(1);
  builds.faults = [&](const Request&) {
    return random() % 10 == 0 ? crash_in("Abort") : Outcome();
  };
  config.cases = 200;
  EXPECT_EQ(colour_of(gate({"RETURN 1"})), Colour::kRed);
  builds.old_faults = builds.faults;
  EXPECT_EQ(colour_of(gate({"RETURN 1"})), Colour::kGreen);
}

TEST_F(Gate, FindsAWitnessThatNeedsAnEarlierCase) {
  builds.faults = [](const Request& request) {
    return contains(request.since_start, "tail(") && request.has("last(") ? crash_in("Stale")
                                                                          : Outcome();
  };
  const Summary summary = gate({"RETURN tail([1]), 2", "RETURN 3", "RETURN last([4]), 5"});
  EXPECT_THAT(outline(summary), ElementsAre("new in Stale 1"));
}

TEST_F(Gate, AsksTheReferenceOnlyAboutReadsThatTheInterpreterCannotJudge) {
  config.oracles = {"error", "model"};
  const std::string script = "RETURN 1 AS a; RETURN own() AS a; RETURN 0 + 1 AS a; RETURN 1 AS a";
  std::vector<std::string> asked;
  builds.faults = [](const Request&) { return row_of(1); };
  builds.old_faults = [&](const Request& request) {
    asked.push_back(request.text);
    return row_of(1);
  };
  EXPECT_EQ(colour_of(gate({script})), Colour::kGreen);
  EXPECT_THAT(asked, ElementsAre("RETURN own() AS a", "RETURN 1 AS a"));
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
