#include "app/language.h"

#include <algorithm>

#include "cypher/analysis.h"
#include "cypher/printer.h"
#include "support/text.h"

namespace dinkel::app {
namespace {

bool names_its_language(const cypher::Statement& statement) {
  const auto is_version = [](const std::string& option) { return option[0] <= '9'; };
  return std::ranges::any_of(statement.options, is_version) ||
         lower_case(cypher::written_body(statement)).starts_with("cypher");
}

bool refuses_to_compile(cypher::Statement statement, execution::Executor& executor) {
  std::erase(statement.options, "PROFILE");
  std::erase(statement.options, "EXPLAIN");
  statement.options.emplace_back("EXPLAIN");
  return executor.run({std::move(statement)}, executor.verdict_deadlines()).result ==
         execution::Verdict::Result::kInvalid;
}

}  // namespace

std::vector<std::size_t> opt_in_where_needed(cypher::Script& script,
                                             execution::Executor& executor) {
  const std::string& option = executor.dialect().opt_in.option;
  std::vector<std::size_t> changed;
  if (option.empty()) return changed;
  const std::vector<cypher::Analysis> analyses = analyse(script, executor.dialect());
  for (std::size_t i = 0; i < script.size(); ++i) {
    if (analyses[i].overall() == cypher::Formed::kWell || names_its_language(script[i]) ||
        !refuses_to_compile(script[i], executor)) {
      continue;
    }
    cypher::Statement newer = script[i];
    newer.options.insert(newer.options.begin(), option);
    if (refuses_to_compile(newer, executor)) continue;
    script[i] = std::move(newer);
    changed.push_back(i);
  }
  return changed;
}

}  // namespace dinkel::app
