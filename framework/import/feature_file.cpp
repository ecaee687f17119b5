// The statements of the test kit's scenarios. tck/ also reads what they are expected to give.

#include <algorithm>

#include "import/forms.h"
#include "import/gherkin.h"
#include "import/words.h"
#include "support/text.h"

namespace dinkel::import {
namespace {

void read_parameter_table(const GherkinStep& step, cypher::Map& parameters, Collector& collector) {
  for (const std::vector<std::string>& row : step.table) {
    if (row.size() != 2) continue;
    const cypher::Map one = collector.parse_parameters("{value: " + row[1] + "}", step.offset);
    put(parameters, row[0], one.at(0).value);
  }
}

}  // namespace

bool is_feature_file(const Block& block) {
  const auto first = std::ranges::find_if(block.lines, [&](const Line& line) {
    const std::string_view text = without_indent(block.source.text(line));
    return !text.empty() && text[0] != '#' && text[0] != '@';
  });
  return first != block.lines.end() &&
         without_indent(block.source.text(*first)).starts_with("Feature:");
}

void read_feature_file(const Block& block, Collector& collector) {
  for (const GherkinScenario& scenario : read_gherkin(block)) {
    cypher::Map parameters;
    for (const GherkinStep& step : scenario.steps) {
      if (&step == scenario.steps.data()) {
        collector.clear_graph_later(collector.graph(), step.offset, scenario.title);
      }
      if (!step.text.empty()) {
        collector.add_all(step.text, step.offset, parameters);
      } else if (step.sentence.starts_with("parameter")) {
        read_parameter_table(step, parameters, collector);
      } else if (step.sentence.starts_with("there exists") ||
                 (step.sentence.starts_with("the ") && step.sentence.ends_with(" graph"))) {
        collector.ignore(step.offset, step.sentence, "only the kit's own runner can do this");
      }
    }
  }
}

}  // namespace dinkel::import
