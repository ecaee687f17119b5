#include "report/coverage.h"

#include <gmock/gmock.h>

#include "campaign/aim.h"
#include "cypher/parser.h"

namespace dinkel::campaign {
namespace {

Coverage reaching(const std::string& library, std::initializer_list<std::size_t> functions) {
  Coverage coverage{.library = library, .functions = 20};
  for (const std::size_t function : functions) coverage.mark(function);
  return coverage;
}

TEST(Coverage, JoinsOnlyThatOfTheSameLibrary) {
  Coverage sum = reaching("one", {0, 5});
  sum += reaching("one", {5, 19});
  sum += reaching("other", {7});
  EXPECT_EQ(sum.count_reached(), 3U);
  EXPECT_TRUE(sum.has(19));
  EXPECT_FALSE(sum.has(7));
}

TEST(Coverage, KeepsNamesAsTextInEveryReport) {
  Summary summary{.runs = {campaign::Run()}};
  Coverage& coverage = summary.runs.front().tally.coverage = reaching("one", {1});
  coverage.changed = {{"sort<i>|\n::error::", 0}, {"scan", 4}};
  EXPECT_THAT(report::coverage_lines(summary),
              testing::ElementsAre(testing::HasSubstr("1 of the 2 that differ"),
                                   testing::EndsWith("scan (4)"),
                                   testing::EndsWith("not reached: sort<i>| ::error::")));
  for (const std::string& text :
       {report::coverage_in_html(summary), report::coverage_in_markdown(summary)}) {
    EXPECT_THAT(text, testing::AllOf(testing::HasSubstr("sort"), testing::HasSubstr("not reached"),
                                     testing::Not(testing::HasSubstr("<i>"))));
  }
}

// One case in twenty calls ceil(), which is the only way to the changed function.
class Aiming : public testing::Test {
 protected:
  cypher::Case draw() {
    const char* text =
        ++seed_ % 20 == 0 ? "UNWIND [1] AS x RETURN ceil(x)" : "UNWIND [1] AS x RETURN abs(x)";
    return {.seed = seed_, .statements = {cypher::parse_statement(text)}};
  }

  static bool run(Aim& aim, const cypher::Case& chosen) {
    Coverage added;
    if (chosen.seed % 20 == 0) added.changed["round_up"] = 1;
    aim.learn(chosen.steps(), added);
    return !added.changed.empty();
  }

  std::optional<cypher::Case> choose(Aim& aim) {
    return aim.choose([this] { return draw(); });
  }

 private:
  std::uint64_t seed_ = 0;
};

TEST_F(Aiming, ChoosesTheCasesThatReachTheChange) {
  Aim aim({.changed = {{"round_up", 0}}}, {.cases_per_function = 100, .blind_cases = 40});
  for (int i = 0; i < 40; ++i) run(aim, draw());
  for (int i = 0; i < 10; ++i) EXPECT_TRUE(run(aim, choose(aim).value()));
}

TEST_F(Aiming, GivesUpOnAChangeThatNoCaseReaches) {
  Aim aim({.changed = {{"round_up", 0}}}, {.cases_per_function = 100, .blind_cases = 5});
  for (int i = 0; i < 5; ++i) EXPECT_FALSE(run(aim, choose(aim).value()));
  EXPECT_FALSE(choose(aim));
}

}  // namespace
}  // namespace dinkel::campaign
