#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "cypher/parser.h"
#include "cypher/printer.h"
#include "import/script_reader.h"
#include "support/files.h"
#include "support/text.h"

namespace dinkel::cypher {
namespace {

// The queries of the openCypher test kit's scenarios that expect no error.
class TestKit : public testing::Test {
 protected:
  void SetUp() override {
    const fs::path folder =
        environment_variable("DINKEL_TCK_DIR").value_or(DINKEL_SOURCE_DIR "/../shared/tck");
    if (!fs::exists(folder / "scenarios.jsonl")) GTEST_SKIP() << "no test kit: set DINKEL_TCK_DIR";
    for (const std::string& line : split_lines(read_file(folder / "scenarios.jsonl"))) {
      if (line.empty()) continue;
      const auto scenario = nlohmann::json::parse(line);
      if (scenario.contains("error")) continue;
      for (const auto& step : scenario.at("setup")) queries_.insert(step.get<std::string>());
      queries_.insert(scenario.at("query").get<std::string>());
      if (scenario.contains("control")) {
        queries_.insert(scenario.at("control").at("query").get<std::string>());
      }
    }
    ASSERT_GT(queries_.size(), 1000U);
  }

  std::set<std::string> queries_;
};

TEST_F(TestKit, EveryQueryParsesPrintsAndIsReadAsOneStatement) {
  for (const std::string& text : queries_) {
    try {
      const Statement statement = parse_statement(text);
      EXPECT_TRUE(parse_statement(print(statement)) == statement) << text;
      EXPECT_TRUE(import::read_script(text + "\n;", "kit").script == Script{statement}) << text;
    } catch (const InputError& error) {
      ADD_FAILURE() << error.what() << "\n" << text;
    }
  }
}

}  // namespace
}  // namespace dinkel::cypher
