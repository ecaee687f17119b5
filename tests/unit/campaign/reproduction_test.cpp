#include "report/reproduction.h"

#include <gmock/gmock.h>

#include "cypher/parser.h"
#include "engine/registry.h"
#include "report/report.h"
#include "report/sides.h"

namespace dinkel::report {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

findings::Finding differing_in(const char* signature, findings::Mismatch mismatch) {
  return {.steps = {cypher::parse_step("CREATE (:A)"), cypher::parse_step("MERGE (:B)")},
          .failure = {.kind = findings::Kind::kWrongResult,
                      .signature = signature,
                      .mismatch = std::move(mismatch)}};
}

std::string report_on(const findings::Finding& finding) {
  return markdown_report(finding, engine::driver_named("neo4j"));
}

TEST(Sides, OfAGraphAreItsDifferenceInPatterns) {
  const Sides sides =
      sides_of(differing_in("stored graph", {.check = "model",
                                             .expected = "()\n(:A)\n(), [:R {a: '), [:'}], (:A)",
                                             .actual = "()\n(:A)\n(), [:R], (:A)"}));
  EXPECT_EQ(sides.other.text, "()-[:R {a: '), [:'}]->(:A)");
  EXPECT_EQ(sides.own.text, "()-[:R]->(:A)");
  EXPECT_THAT(sides.remark, HasSubstr("2 more"));
}

TEST(Sides, AreExpectedAndActualOnlyByTheReferenceInterpreter) {
  EXPECT_THAT(report_on(differing_in("other values", {.check = "model"})),
              HasSubstr("| Expected | Actual |"));
  for (const char* check : {"rewrite/neutral-unwind", "partition", "version"}) {
    EXPECT_THAT(report_on(differing_in("other values", {.check = check})),
                AllOf(Not(HasSubstr("Expected")), HasSubstr("did not say which is right")));
  }
}

TEST(Reproductions, ReadTheGraphBackOnlyIfThatIsThePoint) {
  EXPECT_THAT(report_on(differing_in("stored graph", {.check = "model"})),
              ContainsRegex("MERGE.*RETURN n.*RETURN a, r, b.*DETACH DELETE"));
  EXPECT_THAT(report_on(differing_in("extra rows", {.check = "model"})),
              Not(HasSubstr("RETURN n")));
}

TEST(Reproductions, RunWhatWasComparedOnAGraphOfItsOwn) {
  EXPECT_THAT(report_on(differing_in("extra rows",
                                     {.check = "rewrite/a", .compared_with = {"CREATE (:Other)"}})),
              ContainsRegex("Other.*DETACH DELETE.*// :reset\nCREATE .:A"));
}

TEST(Reproductions, NameTheSettingsAndTheBuild) {
  findings::Finding finding{.steps = {cypher::parse_step("RETURN 1")},
                            .failure = {.kind = findings::Kind::kInternalError,
                                        .message = "java.lang.AssertionError",
                                        .log = "at Planner.scala:12",
                                        .code = "UnknownError"},
                            .needs = {"CYPHER 5"},
                            .server = "Java 21",
                            .commit = "0123abc"};
  EXPECT_THAT(
      report_on(finding),
      ContainsRegex("0123abc.*Java 21.*Needs `java -ea`.*Needs `CYPHER 5`.*CYPHER 5 RETURN 1"
                    ".*UnknownError.*Planner.scala:12"));
  finding.failure.message = "no such slot";
  EXPECT_THAT(report_on(finding), Not(HasSubstr("Needs `java -ea`")));
}

}  // namespace
}  // namespace dinkel::report
