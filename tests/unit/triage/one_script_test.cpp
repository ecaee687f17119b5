#include <gmock/gmock.h>

#include "engine/breakdown.h"
#include "tests/unit/campaign/fakes.h"
#include "triage/follow.h"
#include "triage/replay.h"

namespace dinkel::campaign::fakes {
namespace {

class OneScript : public testing::Test {
 protected:
  Verdict run(std::string_view text) {
    Executor executor(fake_target(driver));
    return executor.run(script_of(text), executor.verdict_deadlines());
  }
  triage::ScriptTriage reduce(std::string_view text) {
    Executor executor(fake_target(driver));
    executor.set_curfew({stop.get_token()});
    return triage::triage_script(script_of(text), executor, {});
  }

  FakeDriver driver;
  std::stop_source stop;
};

TEST_F(OneScript, GoesOnAfterAnOrdinaryError) {
  driver.faults = [](const Request& request) {
    if (request.has("/")) return error_saying("Division by zero");
    return request.has("abs") ? crash_in("Abs") : Outcome();
  };
  const Verdict invalid = run("RETURN 1; RETURN 1 / 0; RETURN 2");
  EXPECT_EQ(name_of(invalid), "invalid");
  EXPECT_EQ(invalid.step, 1U);
  EXPECT_EQ(invalid.rule, "division");
  EXPECT_EQ(invalid.checks.at("error"), 3);
  EXPECT_EQ(run("RETURN 1 / 0; RETURN abs(1)").failure->signature, "in Abs");
}

TEST_F(OneScript, SharesTheLastGraphOnlyIfThatHasJustItsWrites) {
  int resets = 0;
  driver.housekeeping = [&] { ++resets; };
  driver.faults = [](const Request& request) {
    if (request.has("/")) return error_saying("Division by zero");
    return request.has("abs") ? crash_in("Abs") : Outcome();
  };
  Executor executor(fake_target(driver));
  const auto shares_after = [&](std::string_view before, bool may_share = true) {
    executor.run(script_of(before), {});
    resets = 0;
    const Verdict next =
        executor.run(script_of("CREATE (:A); RETURN 2"), {.shares_graph = may_share});
    EXPECT_EQ(next.outcomes.size(), 2U);
    return resets == 0;
  };
  EXPECT_TRUE(shares_after("RETURN 1; CREATE (:A); RETURN 1 / 0"));
  EXPECT_FALSE(shares_after("CREATE (:A); RETURN 1", false));
  EXPECT_FALSE(shares_after("CREATE (:B); RETURN 1"));
  EXPECT_FALSE(shares_after("CREATE (:A); CREATE (:B)"));
  EXPECT_FALSE(shares_after("CREATE (:A); CREATE ({a: 1 / 0})"));
  EXPECT_FALSE(shares_after("CREATE (:A); RETURN abs(1)"));
}

TEST_F(OneScript, StartsAgainWhenSomeoneKillsTheEngine) {
  int kills = 2;
  driver.faults = [&](const Request&) {
    return Outcome{.status = kills-- > 0 ? Outcome::Status::kKilled : Outcome::Status::kOk};
  };
  EXPECT_EQ(name_of(run("RETURN 1")), "ok");
  kills = 100;
  EXPECT_THROW(run("RETURN 1"), RunError);
}

TEST_F(OneScript, StartsAgainWhenTheKillStrikesARestart) {
  int kills = 0;
  driver.housekeeping = [&] {
    if (kills-- > 0) throw engine::Killed("did not start");
  };
  Executor executor(fakes::fake_target(driver));
  kills = 2;
  EXPECT_EQ(name_of(executor.run(script_of("RETURN 1"), executor.fuzz_deadlines())), "ok");
  kills = 2;
  EXPECT_NO_THROW(executor.restart());
  kills = 100;
  EXPECT_THAT([&] { executor.run(script_of("RETURN 1"), executor.fuzz_deadlines()); },
              testing::ThrowsMessage<RunError>("did not start"));
}

TEST_F(OneScript, IsNotTriedAgainAfterAnyOtherError) {
  int resets = 0;
  driver.housekeeping = [&] {
    ++resets;
    throw RunError("the protocol is broken");
  };
  EXPECT_THROW(run("RETURN 1"), RunError);
  EXPECT_EQ(resets, 1);
}

TEST_F(OneScript, IsReplayedOnAfterTimeOutsThatCostNothing) {
  int runs = 0;
  driver.faults = [&](const Request&) {
    return ++runs <= 3 ? Outcome{.status = Outcome::Status::kTimeout} : crash_in("Stray");
  };
  Target target = fakes::fake_target(driver);
  target.spec.timeout_scale = 1000;
  Executor executor(target);
  const findings::Failure failure{.kind = findings::Kind::kCrash, .signature = "in Stray"};
  EXPECT_TRUE(triage::replay_finding(executor.finding_of(script_of("RETURN 1"), failure), executor)
                  .shows(failure));
}

TEST_F(OneScript, IsAHangOnlyPastTheLongerDeadline) {
  engine::Duration needed(70);
  driver.faults = [&](const Request& request) {
    return request.deadline < needed ? Outcome{.status = Outcome::Status::kUnresponsive}
                                     : Outcome();
  };
  EXPECT_EQ(name_of(run("RETURN 1")), "ok");
  needed = engine::Duration::max();
  EXPECT_EQ(name_of(run("RETURN 1")), "hang");
}

TEST_F(OneScript, KeepsItsFailureAndSavesAnotherMetOnTheWay) {
  driver.faults = [](const Request& request) {
    if (!request.has("abs")) return Outcome();
    return crash_in(request.has("UNWIND") ? "Unwind" : "Abs");
  };
  const triage::ScriptTriage result = reduce("CREATE (); UNWIND [1, 2] AS x RETURN abs(3), 4");
  EXPECT_EQ(result.finding->failure.signature, "in Unwind");
  EXPECT_EQ(result.finding->steps.size(), 1U);
  ASSERT_EQ(result.others.size(), 1U);
  EXPECT_EQ(result.others.front().failure.signature, "in Abs");
  EXPECT_TRUE(result.others.front().reduced);
}

TEST_F(OneScript, SavesOnlyOneOtherFailureOfAHistory) {
  driver.faults = [](const Request& request) {
    if (!request.has("abs")) return Outcome();
    return crash_in(std::string("At") + (request.has("UNWIND") ? "Unwind" : "") +
                    (request.has("sign") ? "Sign" : ""));
  };
  const std::string statement = "UNWIND [1, 2] AS x RETURN abs(3), sign(4)";
  EXPECT_GT(reduce(statement).others.size(), 1U);
  EXPECT_EQ(reduce(":begin;" + statement).others.size(), 1U);
}

TEST_F(OneScript, IsReducedAlthoughItFailsEveryThirdTime) {
  int runs = 0;
  driver.faults = [&](const Request& request) {
    return request.has("abs") && ++runs % 3 == 0 ? crash_in("Abs") : Outcome();
  };
  const triage::ScriptTriage result = reduce("CREATE (); MATCH (n) RETURN abs(3), n");
  EXPECT_EQ(result.finding->steps.size(), 1U);
  EXPECT_EQ(result.finding->replays, findings::Replays::kFlaky);
}

TEST_F(OneScript, IsSteadyDespiteOneStallButNotDespiteMany) {
  int runs = 0;
  int stalls = 0;
  driver.faults = [&](const Request& request) {
    if (!request.has("abs")) return Outcome();
    const bool stalled = ++runs % 3 == 0 && stalls-- > 0;
    return stalled ? Outcome{.status = Outcome::Status::kUnresponsive} : crash_in("Abs");
  };
  stalls = 1;
  EXPECT_EQ(reduce("RETURN abs(0)").finding->replays, findings::Replays::kAlways);
  runs = 0;
  stalls = 1000;
  EXPECT_EQ(reduce("RETURN abs(0)").finding->replays, findings::Replays::kFlaky);
}

TEST_F(OneScript, GivesTheBestSoFarWhenStopped) {
  driver.faults = [&](const Request& request) {
    if (!request.has("abs")) return Outcome();
    if (!request.has("UNWIND")) stop.request_stop();
    return crash_in("Abs");
  };
  const triage::ScriptTriage result =
      reduce("RETURN 2; RETURN 1; UNWIND [1] AS x RETURN abs(3), x");
  EXPECT_FALSE(result.finding->reduced);
  EXPECT_LT(result.finding->steps.size(), 3U);
}

}  // namespace
}  // namespace dinkel::campaign::fakes
