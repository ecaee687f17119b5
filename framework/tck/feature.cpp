#include "tck/feature.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "cypher/printer.h"
#include "import/gherkin.h"
#include "import/script_reader.h"
#include "support/error.h"
#include "support/text.h"
#include "tck/cell.h"

namespace dinkel::tck {
namespace {

class ScenarioBuilder {
 public:
  explicit ScenarioBuilder(const fs::path& file) : file_(file) {}

  // Throws InputError, without a place.
  void follow(const import::GherkinStep& step) {
    static const RE2 kNamedGraph(R"(the ([\w-]+) graph)");
    static const RE2 kError(R"(an? \w+ should be raised at [\w ]+: (.*))");
    const std::string& sentence = step.sentence;
    std::string word;
    if (sentence.starts_with("having executed")) {
      scenario_.setup.push_back(step.text);
    } else if (sentence.starts_with("parameter")) {
      for (const auto& row : pairs_of(step)) put(scenario_.parameters, row[0], read_cell(row[1]));
    } else if (sentence.starts_with("executing control query")) {
      scenario_.control = {.query = step.text};
    } else if (sentence.starts_with("executing query")) {
      scenario_.check.query = step.text;
    } else if (sentence.starts_with("the result should be")) {
      expect_result(step);
    } else if (sentence.starts_with("the side effects should be")) {
      expect_effects(step);
    } else if (RE2::FullMatch(sentence, kError, &word)) {
      scenario_.error = word;
    } else if (RE2::FullMatch(sentence, kNamedGraph, &word)) {
      load_graph(word);
    } else if (sentence != "an empty graph" && sentence != "any graph" &&
               !sentence.starts_with("no side effects")) {
      scenario_.unsupported = "Dinkel does not have the step '" + abbreviate(sentence, 60) + "'";
    }
  }

  Scenario finish(std::string id) && {
    scenario_.id = std::move(id);
    if (scenario_.check.query.empty()) scenario_.unsupported = "it executes no query";
    return std::move(scenario_);
  }

 private:
  static const std::vector<std::vector<std::string>>& pairs_of(const import::GherkinStep& step) {
    for (const auto& row : step.table) {
      if (row.size() != 2) throw InputError("each row needs a name and a value");
    }
    return step.table;
  }

  void expect_result(const import::GherkinStep& step) {
    Check& check = scenario_.control ? *scenario_.control : scenario_.check;
    check.ordered = contains(step.sentence, ", in order");
    check.lists_unordered = contains(step.sentence, "ignoring element order");
    if (step.table.empty()) return;
    check.columns = step.table.front();
    check.rows.assign(step.table.begin() + 1, step.table.end());
    for (const auto& row : check.rows) {
      if (row.size() != check.columns->size())
        throw InputError("a row needs one cell for each column");
      for (const std::string& cell : row) read_cell(cell);
    }
  }

  void expect_effects(const import::GherkinStep& step) {
    for (const auto& row : pairs_of(step)) {
      int count = 0;
      if (!RE2::FullMatch(row[1], R"((\d+))", &count)) throw InputError("an effect needs a count");
      if (count != 0) scenario_.effects[row[0]] = count;
    }
  }

  // The kit keeps these beside its features, as graphs/NAME/NAME.cypher.
  void load_graph(const std::string& name) {
    for (fs::path folder = fs::absolute(file_); folder.has_relative_path();) {
      folder = folder.parent_path();
      const fs::path script = folder / "graphs" / name / (name + ".cypher");
      if (!fs::is_regular_file(script)) continue;
      for (const auto& step : import::read_script(read_file(script), script.string()).script) {
        scenario_.setup.push_back(cypher::written(step));
      }
      return;
    }
    scenario_.unsupported = fmt::format("there is no graphs/{0}/{0}.cypher above it", name);
  }

  const fs::path& file_;
  Scenario scenario_;
};

}  // namespace

std::vector<Scenario> scenarios_in_feature(std::string_view bytes, const fs::path& file,
                                           const std::string& name) {
  static const RE2 kNumber(R"(^\[(\d{1,6})\])");
  import::Source source(bytes, file.string());
  std::vector<Scenario> scenarios;
  int number = 0;
  for (const import::GherkinScenario& written : import::read_gherkin({source, source.lines()})) {
    if (written.example == 1 && !RE2::PartialMatch(written.title, kNumber, &number)) ++number;
    ScenarioBuilder builder(file);
    for (const import::GherkinStep& step : written.steps) {
      try {
        builder.follow(step);
      } catch (const InputError& error) {
        source.fail(step.offset, error.what());
      }
    }
    scenarios.push_back(
        std::move(builder).finish(fmt::format("{}:{}.{}", name, number, written.example)));
  }
  return scenarios;
}

}  // namespace dinkel::tck
