// What the reference interpreter cannot follow costs only that statement its verdict.

#include <gmock/gmock.h>

#include "execution/player.h"
#include "tests/unit/campaign/fakes.h"
#include "tests/unit/oracles/faulty_model.h"

namespace dinkel::oracles::planted {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

execution::Verdict play_on(const char* fault, const std::string& script) {
  const auto driver = make_faulty_driver(fault_named(fault));
  return execution::play(campaign::fakes::script_of(script), *driver->open({}),
                         make_oracles({.oracles = {"model"}}, *driver, "2"));
}

std::vector<std::string> unjudged_in(const execution::Verdict& verdict) {
  std::vector<std::string> lines;
  lines.reserve(verdict.unjudged.size());
  for (const auto& [step, reason] : verdict.unjudged)
    lines.push_back(std::to_string(step + 1) + " " + reason);
  return lines;
}

TEST(Unknowns, HideNoLaterWrongResultAndCauseNone) {
  for (const std::string unknown :
       {"CREATE ({at: timestamp()})", "CREATE ({r: rand()})", "RETURN 1 / 0", "CREATE ({k: 1 / 0})",
        "MATCH (n) WITH n LIMIT 1 SET n.first = true", "NO SUCH CLAUSE"}) {
    const std::string start = "CREATE (:A {a: 1}), (:A {a: 2}); " + unknown + "; ";
    const std::string read = start + "MATCH (n:A) RETURN n.a > 0 XOR true";
    const std::string write = start + "MATCH (n:A) SET n += {b: 2}";
    EXPECT_TRUE(play_on("xor_is_or", read).failure) << unknown;
    EXPECT_TRUE(play_on("adding_a_map_replaces", write).failure) << unknown;
    for (const std::string& script : {read, write}) {
      const execution::Verdict sound = play_on("last_is_head", script);
      EXPECT_FALSE(sound.failure) << script;
      EXPECT_THAT(unjudged_in(sound), ElementsAre(testing::StartsWith("2 "))) << script;
      EXPECT_FALSE(sound.determined);
    }
  }
}

TEST(Unknowns, HideNoEarlierWrongWrite) {
  const execution::Verdict verdict =
      play_on("adding_a_map_replaces", "CREATE (n {a: 1}) SET n += {b: 2}; CREATE ({r: rand()})");
  ASSERT_TRUE(verdict.failure);
  EXPECT_EQ(verdict.step, 0U);
}

TEST(Unknowns, InOneColumnLeaveTheOthersToBeJudged) {
  EXPECT_TRUE(play_on("xor_is_or", "RETURN rand(), true XOR true").failure);
  EXPECT_THAT(unjudged_in(play_on("xor_is_or", "RETURN rand() > 2 XOR true, true")),
              ElementsAre("1 Cypher leaves its result open: random"));
}

TEST(Unknowns, AreEachNamedWithTheReason) {
  EXPECT_THAT(
      unjudged_in(play_on("xor_is_or",
                          "RETURN 1; RETURN 1 / 0; PROFILE RETURN 1; CREATE ({r: rand()});"
                          "RETURN true XOR true; RETURN [true XOR true]; RETURN 2")),
      ElementsAre(HasSubstr("2 it failed with an ordinary error"), "3 it returns a plan",
                  "4 Cypher leaves open what it writes: random", "6 an earlier result was wrong"));
}

TEST(Unknowns, EndTheReadingOfALargeGraphWithAWord) {
  std::string script = "UNWIND range(1, 9000) AS i CREATE (:A {i: i})";
  for (int i = 0; i < 3; ++i) script += "; CREATE ({r: rand()})";
  const execution::Verdict verdict = play_on("xor_is_or", script + "; MATCH (n:B) RETURN n");
  EXPECT_FALSE(verdict.failure);
  EXPECT_EQ(unjudged_in(verdict).back(), "5 the stored graph is too large to be read once more");
}

}  // namespace
}  // namespace dinkel::oracles::planted
