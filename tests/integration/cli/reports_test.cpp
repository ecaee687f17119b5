// Scripts as the authors of bug reports save them, on the real engines.

#include <nlohmann/json.hpp>

#include "tests/integration/cli/shell.h"

namespace dinkel::cli {
namespace {

using Reports = Shell;
using LadybugReports = Shell;
using AgeReports = Shell;
using Neo4jReports = Shell;

TEST_F(Reports, MayHaveRemarksAndOtherCommands) {
  write_file(path("r.txt"),
             "GRAPH.CONSTRAINT CREATE g MANDATORY NODE A PROPERTIES 1 p\n"
             "GRAPH.QUERY g \"CREATE (:A)\"  <- isn't allowed\n");
  const Finished result = run("dinkel run r.txt --json");
  EXPECT_THAT(result.json()["message"], testing::HasSubstr("mandatory constraint"));
  EXPECT_EQ(result.json()["ignored"][0]["line"], 2);
  EXPECT_THAT(run("dinkel run r.txt").out, testing::HasSubstr("ignored line 2: <- isn't allowed"));
}

TEST_F(Reports, WithoutCypherOrWithAnUnsafeStepAreBadInput) {
  write_file(path("notes.txt"), "It crashed again.\n");
  EXPECT_EQ(run("dinkel run notes.txt").code, 2);
  write_file(path("f.yaml"),
             "format: 1\nid: a\nstate: open\nsteps: [\"COPY (RETURN 1) TO 'out.csv'\"]\n"
             "kind: crash\nsignature: s\nengine: ladybug\nend: finding\n");
  EXPECT_THAT(run("dinkel run f.yaml").err, testing::HasSubstr("f.yaml:4: COPY is refused"));
}

TEST_F(Reports, AsACorpusAreCounted) {
  write_file(path("tests/a.py"),
             "import x\ng.query('MATCH (n) RETURN n')\ng.query(f'RETURN {x}')\n");
  const Finished result = run("dinkel generate --corpus tests");
  EXPECT_EQ(result.code, 0);
  EXPECT_THAT(result.err, testing::HasSubstr("took 1 of 2 statements"));
}

TEST_F(LadybugReports, MayBePrograms) {
  write_file(path("r.py"),
             "import ladybug\nc = ladybug.Connection(ladybug.Database())\n"
             "c.execute('CREATE NODE TABLE T(k INT64 PRIMARY KEY)')\n"
             "for k in [1, 1]:\n    c.execute('CREATE (:T {k: $k})', {'k': k})\n");
  const nlohmann::json verdict = run("dinkel run r.py --engine ladybug --json").json();
  EXPECT_EQ(verdict["verdict"], "invalid");
  EXPECT_EQ(verdict["step"], 3);
}

TEST_F(AgeReports, AreSentAsWrittenWithTheirSql) {
  write_file(
      path("r.sql"),
      "SELECT create_vlabel('shop', 'A');\n"
      "SELECT * FROM cypher('shop', $$ MATCH (a) WHERE exists((a:A)) RETURN a $$) t(a agtype);\n"
      "SELECT 1 / count(*) FROM shop.\"A\";\n");
  const nlohmann::json verdict = run("dinkel run r.sql --engine age --json").json();
  EXPECT_EQ(verdict["step"], 3);
  EXPECT_EQ(verdict["message"], "division by zero");  // the table is there, and empty

  write_file(path("r.sql"), "SELECT agtype_add(nobody);\n");
  EXPECT_EQ(run("dinkel run r.sql --engine age --json").json()["verdict"], "invalid");
}

TEST_F(Neo4jReports, GetCypher25WhereOnlyThatCompiles) {
  write_file(path("r.cypher"), "RETURN nobody;\nLET a = 1 RETURN a;\n");
  EXPECT_EQ(run("dinkel run r.cypher --engine neo4j --json").json()["statements"],
            nlohmann::json({"RETURN nobody", "CYPHER 25 LET a = 1 RETURN a"}));
}

}  // namespace
}  // namespace dinkel::cli
