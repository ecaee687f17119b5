#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "bisect_run.h"
#include "test_repository.h"

namespace dinkel::bisect {
namespace {

// From the paper. Both fail on Neo4j 5.6.0.
constexpr const char* kFigure14 = "UNWIND [0]+[] AS i\nRETURN toBoolean(i)\n";
constexpr const char* kFigure16 = R"(WITH [] AS n0 ORDER BY null
CALL {
  WITH [] AS n1 ORDER BY null
  UNWIND [0] AS x
  UNWIND [x] AS n2
  RETURN n2 AS n3
}
FOREACH (n4 IN null | MERGE ({key:n3}))
)";

std::string root_pom(const std::string& neo4j) {
  return fmt::format(R"(<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.neo4j</groupId>
  <artifactId>pinned-parent</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <properties>
    <vm.version>17</vm.version>
    <maven.compiler.source>${{vm.version}}</maven.compiler.source>
    <maven.compiler.target>${{vm.version}}</maven.compiler.target>
    <pinned.version>{}</pinned.version>
  </properties>
  <modules><module>util</module><module>server</module></modules>
</project>
)",
                     neo4j);
}

std::string module_pom(const std::string& name, const std::string& dependencies) {
  return fmt::format(R"(<project>
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.neo4j</groupId><artifactId>pinned-parent</artifactId><version>1</version>
  </parent>
  <artifactId>pinned-{}</artifactId>
  <dependencies>{}</dependencies>
</project>
)",
                     name, dependencies);
}

std::string dependency_on(const std::string& artifact, const std::string& version) {
  return fmt::format(
      "<dependency><groupId>org.neo4j</groupId><artifactId>{}</artifactId>"
      "<version>{}</version></dependency>",
      artifact, version);
}

TEST(SlowNeo4j, BisectsAMavenHistoryWithNoOtherFlag) {
  const TemporaryFolder here;
  TestRepository user(here.path() / "neo4j");
  user.commit("Start", {{"pom.xml", root_pom("5.26.30")},
                        {"util/pom.xml", module_pom("util", "")},
                        {"util/src/main/java/Pin.java", "record Pin(String version) {}\n"},
                        {"server/pom.xml",
                         module_pom("server", dependency_on("pinned-util", "1") +
                                                  dependency_on("neo4j", "${pinned.version}"))}});
  user.commit("Describe the project", {{"README", "Pins a release.\n"}});
  const std::string culprit = user.commit("Go back to 5.6.0", {{"pom.xml", root_pom("5.6.0")}});
  user.commit("Say more", {{"README", "Pins a release of Neo4j.\n"}});
  write_file(here.path() / "q.cypher", kFigure14);

  const BisectRun run =
      run_bisect(here.path(), here.path() / "cache", {"--repo", "neo4j", "--query", "q.cypher"});
  fmt::print("{}{}", run.progress, run.output);
  EXPECT_EQ(run.code, 0);
  EXPECT_THAT(run.output, testing::HasSubstr("commit: " + culprit));
  EXPECT_THAT(run.output, testing::HasSubstr("Type mismatch"));
}

TEST(SlowNeo4j, NamesTheReleasesThatFixedFigures14And16) {
  const TemporaryFolder here;
  write_file(here.path() / "14.cypher", kFigure14);
  write_file(here.path() / "16.cypher", kFigure16);
  const BisectRun run =
      run_bisect(here.path(), {},
                 {"--releases", "--engine", "neo4j", "--fix", "--bad", "5.6.0", "--good", "5.26.30",
                  "--retry", "--json", "--query", "14.cypher", "16.cypher"});
  fmt::print("{}{}", run.progress, run.output);
  ASSERT_EQ(run.code, 0);
  EXPECT_EQ(run.json()["results"][0]["release"], "5.15.0");
  EXPECT_EQ(run.json()["results"][1]["release"], "5.15.0");
}

TEST(SlowNeo4j, AddsCypher25ToAReportThatOmitsIt) {
  const TemporaryFolder here;
  write_file(here.path() / "q.cypher",
             "MATCH a = () RETURN COUNT { WITH a WITH max(0) AS b LET c = 0 }");
  const BisectRun run =
      run_bisect(here.path(), {},
                 {"--releases", "--engine", "neo4j", "--fix", "--bad", "2026.08.1", "--good",
                  "2026.10.2", "--retry", "--json", "--query", "q.cypher"});
  fmt::print("{}{}", run.progress, run.output);
  EXPECT_EQ(run.code, 0);
  EXPECT_THAT(run.progress, testing::HasSubstr("compiles only with CYPHER 25"));
}

TEST(SlowLadybug, NamesTheReleaseThatBroughtACrash) {
  const TemporaryFolder here;
  write_file(here.path() / "q.cypher", "RETURN properties(null)");
  const BisectRun run = run_bisect(here.path(), {},
                                   {"--releases", "--engine", "ladybug", "--good", "0.19.1",
                                    "--bad", "0.22.0", "--retry", "--json", "--query", "q.cypher"});
  fmt::print("{}{}", run.progress, run.output);
  ASSERT_EQ(run.code, 0);
  EXPECT_EQ(run.json()["results"][0]["release"], "0.20.0");
  EXPECT_EQ(run.json()["builds"], 0);
}

}  // namespace
}  // namespace dinkel::bisect
