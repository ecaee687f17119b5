#include "app/language.h"

#include <fmt/core.h>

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

bool refuses_to_compile(cypher::Statement statement, const Play& play) {
  std::erase(statement.options, "PROFILE");
  std::erase(statement.options, "EXPLAIN");
  statement.options.emplace_back("EXPLAIN");
  return play({std::move(statement)}).result == execution::Verdict::Result::kInvalid;
}

}  // namespace

std::vector<std::string> opt_in_where_needed(cypher::Script& script, const cypher::Dialect& dialect,
                                             const Play& play) {
  const std::string& option = dialect.opt_in.option;
  std::vector<std::string> notes;
  if (option.empty()) return notes;
  const std::vector<cypher::Analysis> analyses = analyse(script, dialect);
  for (std::size_t i = 0; i < script.size(); ++i) {
    if (analyses[i].overall() == cypher::Formed::kWell || names_its_language(script[i]) ||
        !refuses_to_compile(script[i], play)) {
      continue;
    }
    cypher::Statement newer = script[i];
    newer.options.insert(newer.options.begin(), option);
    if (refuses_to_compile(newer, play)) continue;
    script[i] = std::move(newer);
    notes.push_back(
        fmt::format("step {} compiles only with CYPHER {}, and is sent with that", i + 1, option));
  }
  return notes;
}

}  // namespace dinkel::app
