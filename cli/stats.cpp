#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "cypher/metrics.h"
#include "support/error.h"

namespace dinkel::cli {

int run_stats(const Arguments& arguments) {
  const cypher::Script script = load_parsed(arguments);
  cypher::Metrics sum;
  for (const cypher::Statement& statement : script) {
    const cypher::Metrics metrics = cypher::measure(statement);
    sum.clauses += metrics.clauses;
    sum.context_dependencies += metrics.context_dependencies;
    sum.schema_dependencies += metrics.schema_dependencies;
    sum.bytes += metrics.bytes;
    sum.depth = std::max(sum.depth, metrics.depth);
  }
  const JsonObject figures = {{"statements", static_cast<int>(script.size())},
                              {"clauses", sum.clauses},
                              {"dependencies", sum.dependencies()},
                              {"context_dependencies", sum.context_dependencies},
                              {"schema_dependencies", sum.schema_dependencies},
                              {"bytes", sum.bytes},
                              {"depth", sum.depth}};
  if (arguments.json) {
    print_json(figures);
  } else {
    for (const auto& [name, value] : figures) {
      print(fmt::format("{:<21}{}\n", name, std::get<int>(value)));
    }
  }
  return kNothingNew;
}

}  // namespace dinkel::cli
