#include <gmock/gmock.h>

#include "cypher/parser.h"
#include "engine/registry.h"
#include "engine/test_case.h"
#include "support/error.h"

namespace dinkel::engine {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;

cypher::Script steps_from(const std::vector<std::string>& texts) {
  cypher::Script script;
  for (const std::string& text : texts) script.push_back(cypher::parse_step(text));
  return script;
}

std::string pasted(const char* engine, const std::vector<std::string>& texts,
                   const std::vector<std::string>& settings = {}) {
  return driver_named(engine).shell_script_with(steps_from(texts), settings).text;
}

std::string exported(const char* engine, const std::vector<std::string>& texts) {
  TestCase test{.name = "bug"};
  for (const cypher::Statement& step : steps_from(texts)) test.steps.push_back({step});
  return driver_named(engine).test_files(test).at(0).text;
}

TEST(ShellScripts, WaitForAnIndexAndCleanUp) {
  const std::vector<std::string> steps = {"CREATE INDEX FOR (n:A) ON (n.a)", "CREATE (:A)"};
  EXPECT_THAT(pasted("falkordb", steps),
              AllOf(ContainsRegex("INDEX.*BLPOP.*CREATE"), EndsWith("DEL dinkel\n")));
  EXPECT_THAT(pasted("neo4j", steps),
              ContainsRegex("empty database.*INDEX dinkel_1.*awaitIndexes.*DROP INDEX dinkel_1"
                            ".*DETACH DELETE"));
  EXPECT_THAT(pasted("age", steps), EndsWith("drop_graph('dinkel', true);\n"));
}

TEST(ShellScripts, HoldTheSettingsThatAClientChooses) {
  EXPECT_THAT(pasted("falkordb", {"RETURN 1"}, {"--compact"}), HasSubstr("1\" --compact\n"));
  EXPECT_THAT(pasted("age", {"RETURN 1"}, {"PREPARE"}), HasSubstr(";\nEXECUTE step;\n"));
  EXPECT_EQ(pasted("neo4j", {"RETURN 1", "CYPHER 25 RETURN 2"}, {"CYPHER 5"}),
            "CYPHER 5 RETURN 1;\nCYPHER 25 RETURN 2;\n");
  EXPECT_THAT(pasted("ladybug", {"RETURN 1"}, {"max_num_threads=1"}),
              HasSubstr(R"(Database(":memory:", max_num_threads=1))"));
}

TEST(ShellScripts, SpellAHistoryOrSayWhatToDo) {
  const std::vector<std::string> steps = {":begin", ":commit", ":checkpoint", ":session 2",
                                          ":kill"};
  EXPECT_THAT(pasted("age", steps),
              ContainsRegex("BEGIN;\nCOMMIT;\nVACUUM;\nCHECKPOINT;\n-- Type.*\n-- :session 2\nLOAD"
                            ".*kill -9.*\n-- :kill\nLOAD"));
  EXPECT_THAT(pasted("neo4j", steps), ContainsRegex("^:begin\n:commit\n.*\n// :session 2\n"));
  EXPECT_THAT(pasted("falkordb", {":checkpoint", ":kill"}),
              ContainsRegex("appendfsync always.*\nBGREWRITEAOF\n.*\n# :kill\n"));
  EXPECT_THAT(pasted("falkordb", {":checkpoint"}), HasSubstr("SAVE\n"));
}

TEST(TestFiles, SpellAHistory) {
  EXPECT_THAT(exported("age", {":begin", ":rollback"}), HasSubstr("BEGIN;\nROLLBACK;\n"));
  EXPECT_THAT(exported("falkordb", {":reopen"}), HasSubstr("dumpAndReload(restart=True)"));
  EXPECT_THAT(exported("ladybug", {":session 2", ":begin", ":reopen"}),
              ContainsRegex("-CREATE_CONNECTION conn2.*conn2. BEGIN TRANSACTION.*-RELOADDB"));
}

TEST(TestFiles, RefuseAStepThatTheirFormatLacks) {
  for (const char* engine : {"age", "falkordb", "ladybug", "neo4j"}) {
    EXPECT_THAT([&] { exported(engine, {":kill"}); },
                testing::ThrowsMessage<InputError>(HasSubstr("cannot express the step `:kill`")));
  }
  EXPECT_THROW(exported("ladybug", {"RETURN '${HOME}'"}), InputError);
}

TEST(TestFiles, KeepARemarkInItsComment) {
  EXPECT_EQ(as_comment("--", "a\nDROP b\rc\u2028d"), "-- a\n-- DROP b c d\n");
}

}  // namespace
}  // namespace dinkel::engine
