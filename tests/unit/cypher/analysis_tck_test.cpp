#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "cypher/analysis.h"
#include "cypher/parser.h"
#include "support/files.h"
#include "support/text.h"

namespace dinkel::cypher {
namespace {

Script script_of_scenario(const nlohmann::json& scenario) {
  Script script;
  for (const auto& step : scenario.at("setup")) {
    script.push_back(parse_or_keep(step.get<std::string>()));
  }
  const nlohmann::json parameters = scenario.value("parameters", nlohmann::json::object());
  std::string prefix = parameters.empty() ? "" : "CYPHER ";
  for (const auto& parameter : parameters.items()) {
    prefix += "`" + parameter.key() + "`=" + parameter.value().get<std::string>() + " ";
  }
  script.push_back(parse_or_keep(prefix + scenario.at("query").get<std::string>()));
  return script;
}

TEST(Analysis, AgreesWithTheTck) {
  const fs::path kit =
      fs::path(
          environment_variable("DINKEL_TCK_DIR").value_or(DINKEL_SOURCE_DIR "/../shared/tck")) /
      "scenarios.jsonl";
  if (!fs::exists(kit)) GTEST_SKIP() << "no test kit: set DINKEL_TCK_DIR";
  Dialect dialect{.features = FeatureSet::all(), .functions = open_cypher_functions()};
  add_standard(dialect.functions, "date time localtime localdatetime datetime duration");

  int results = 0;
  int vouched_for = 0;
  for (const std::string& line : split_lines(read_file(kit))) {
    if (line.empty()) continue;
    const auto scenario = nlohmann::json::parse(line);
    const Analysis analysis = analyse(script_of_scenario(scenario), dialect).back();
    SCOPED_TRACE(scenario.at("query").get<std::string>() + "\n" + analysis.reason);
    if (!scenario.contains("error")) {
      EXPECT_NE(analysis.overall(), Formed::kIll);
      ++results;
      vouched_for += analysis.overall() == Formed::kWell ? 1 : 0;
    } else if (const auto& error = scenario.at("error"); error.at("phase") == "compile time" ||
                                                         error.at("type") == "TypeError" ||
                                                         error.at("type") == "SyntaxError") {
      EXPECT_NE(analysis.overall(), Formed::kWell);
    }
  }
  // An analysis that doubts everything would pass the checks above.
  EXPECT_GT(vouched_for, results / 2);
}

}  // namespace
}  // namespace dinkel::cypher
