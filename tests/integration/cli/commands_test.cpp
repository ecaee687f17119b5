#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cypher/parser.h"
#include "findings/input.h"
#include "support/text.h"
#include "tests/integration/cli/shell.h"

namespace dinkel::cli {
namespace {

using testing::HasSubstr;

// FalkorDB 4.16.3 crashes on the second after the first.
constexpr const char* kIndex = "CREATE INDEX FOR (n:Item) ON (n.tags);\n";
constexpr const char* kMerge = "MERGE (i:Item {tags: [t IN ['new'] | t]}) RETURN i.tags;\n";

using Commands = Shell;

TEST_F(Commands, ExplainBadUsage) {
  write_file(path("typo.yaml"), "seed: 1\nprofil: paper\n");
  write_file(path("bad.cypher"), "RETURN 1;\nMATCH (n RETURN n;\n");
  const std::pair<const char*, const char*> mistakes[] = {
      {"", "Examples:"},
      {"fuz", "did you mean 'fuzz'"},
      {"fuzz --case 1", "did you mean '--cases'"},
      {"fuzz --engine falcordb", "did you mean 'falkordb'"},
      {"fuzz --profile papr", "did you mean 'paper'"},
      {"fuzz --oracles eror", "did you mean 'error'"},
      {"fuzz --seed -1", "--seed"},
      {"fuzz --time soon", "not a time"},
      {"fuzz --shard 5/4", "not a shard"},
      {"fuzz --config typo.yaml", "typo.yaml:2: unknown key 'profil'"},
      {"fmt bad.cypher", "bad.cypher:2:"},
      {"run absent.cypher", "absent.cypher: cannot read"},
      {"merge . --out merged", "summary.json"},
  };
  for (const auto& [words, message] : mistakes) {
    const Finished result = run(std::string("dinkel ") + words);
    EXPECT_EQ(result.code, 2) << words;
    EXPECT_THAT(result.err, HasSubstr(message)) << words;
  }
}

TEST_F(Commands, Exit3IfTheEngineCannotStart) {
  write_file(path("broken.so"), "not a module");
  EXPECT_EQ(run("dinkel fuzz --cases 1 --artifact broken.so").code, 3);
}

TEST_F(Commands, FormatAndMeasure) {
  write_file(path("q"),
             "merge (x)<-[:A]-(x)<-[:A]-(x)-[y:A]->(x)\ndelete y create (x)-[:B]->() delete y");
  EXPECT_EQ(run("dinkel fmt - <q").out,
            "MERGE (x)<-[:A]-(x)<-[:A]-(x)-[y:A]->(x) DELETE y CREATE (x)-[:B]->() DELETE y;\n");
  const nlohmann::json stats = run("dinkel stats q --json").json();
  EXPECT_EQ(stats["bytes"], 78);
  EXPECT_EQ(stats["dependencies"], 8);
}

TEST_F(Commands, PutFlagsBeforeTheConfiguration) {
  write_file(path("dinkel.yaml"), "seed: 7\n");
  EXPECT_EQ(run("dinkel generate --json").json()["seed"], 7);
  EXPECT_EQ(run("dinkel generate --json --seed 9").json()["seed"], 9);
}

TEST_F(Commands, GiveAScriptItsVerdict) {
  const std::tuple<std::string, const char*, int> scripts[] = {
      {kMerge, "ok", 0},
      {"RETURN 'a' - 1", "invalid", 0},
      {"RETRUN 1", "invalid", 0},
      {std::string(kIndex) + kMerge, "crash", 1}};
  for (const auto& [script, verdict, code] : scripts) {
    write_file(path("q.cypher"), script);
    const Finished result = run("dinkel run q.cypher --json");
    EXPECT_EQ(result.json()["verdict"], verdict) << script;
    EXPECT_EQ(result.code, code) << script;
  }
}

TEST_F(Commands, CallOnlyTheReferenceInterpretersAnswerExpected) {
  write_file(path("q.cypher"),
             "CREATE INDEX FOR (n:A) ON (n.a); CREATE (:A {a: ' 1'});"
             "MATCH (n:A) WHERE n.a = '1' RETURN n.a");
  EXPECT_THAT(run("dinkel run q.cypher --oracles model").out, HasSubstr("expected: nothing"));
  EXPECT_THAT(run("dinkel run q.cypher --oracles plan").out,
              testing::AllOf(HasSubstr("compared with: "), Not(HasSubstr("expected"))));
}

TEST_F(Commands, DigACrashOutOf500Statements) {
  std::string log;
  for (int i = 0; i < 498; ++i) {
    if (i == 131) log += kIndex;
    if (i == 402) log += kMerge;
    log += i % 50 == 7 ? "MATCH (n RETURN n;\n" : fmt::format("CREATE (:User {{id: {}}});\n", i);
  }
  write_file(path("log.cypher"), log);
  const Finished reduced = run("dinkel reduce log.cypher --out saved --json");
  EXPECT_EQ(reduced.code, 0);
  EXPECT_THAT(reduced.err, HasSubstr("warning: log.cypher:8:"));
  EXPECT_THAT(reduced.json()["statements"].get<std::vector<std::string>>(),
              testing::ElementsAre(HasSubstr("CREATE INDEX"), HasSubstr("MERGE")));

  const std::string saved = findings::load_inputs(path("saved")).front().path;
  EXPECT_THAT(run("dinkel report " + shell_quote(saved)).out,
              testing::AllOf(HasSubstr("GRAPH.QUERY"), HasSubstr("AR_LIST_COMPREHENSION")));
}

TEST_F(Commands, SayWhenAnOpenBugStopsFailing) {
  write_file(path("q.cypher"), std::string(kIndex) + kMerge);
  const fs::path file = path(std::string(trim(run("dinkel promote q.cypher").out)));
  EXPECT_EQ(run("dinkel-suite regression").code, 0);

  findings::Finding finding = findings::read_finding(file);
  finding.steps.pop_back();
  findings::write_finding(file, finding);
  const Finished result = run("dinkel-suite regression");
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out, HasSubstr("no longer fails"));

  finding.state = findings::State::kIntended;
  findings::write_finding(file, finding);
  EXPECT_EQ(run("dinkel-suite regression").code, 0);

  finding.engine_version = "0.1";
  findings::write_finding(file, finding);
  EXPECT_EQ(run("dinkel-suite regression --only-recorded-version").code, 77);
}

TEST_F(Commands, PassNoRegressionFileWhoseStatementsTimeOut) {
  write_file(path("q.cypher"), std::string(kIndex) + kMerge);
  const fs::path file = path(std::string(trim(run("dinkel promote q.cypher").out)));
  findings::Finding finding = findings::read_finding(file);
  finding.steps = {cypher::parse_statement(
      "UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN count(a + b)")};
  for (const auto state : {findings::State::kIntended, findings::State::kFixed}) {
    finding.state = state;
    findings::write_finding(file, finding);
    const Finished result = run("dinkel-suite regression");
    EXPECT_EQ(result.code, 1);
    EXPECT_THAT(result.out, HasSubstr("could not be checked"));
  }
}

using Ladybug = Shell;

TEST_F(Ladybug, FailsOnlyInTheReleaseWhereAFixedBugIsBack) {
  write_file(path("q.cypher"), "RETURN properties(null)");
  ASSERT_EQ(run("dinkel promote q.cypher --engine ladybug@0.22.0 --fixed").code, 0);
  EXPECT_EQ(run("dinkel-suite regression --engine=ladybug@0.19.1").code, 0);
  const Finished back = run("dinkel-suite regression --engine=ladybug@0.22.0");
  EXPECT_EQ(back.code, 1);
  EXPECT_THAT(back.out, HasSubstr("A fixed bug is back"));
}

}  // namespace
}  // namespace dinkel::cli
