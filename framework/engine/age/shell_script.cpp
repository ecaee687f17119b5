#include "engine/age/shell_script.h"

#include <fmt/core.h>

#include "engine/age/agtype.h"
#include "engine/age/sql.h"

namespace dinkel::engine::age {
namespace {

constexpr const char* kScriptGraph = "dinkel";

std::vector<std::string> psql_commands(const cypher::Statement& statement) {
  if (std::holds_alternative<cypher::Reset>(statement.body)) {
    return {fmt::format("SELECT drop_graph('{0}', true), create_graph('{0}')", kScriptGraph)};
  }
  if (const auto sql = native_sql(kScriptGraph, statement)) return {*sql};
  if (auto schema = schema_sql(kScriptGraph, statement); !schema.empty()) return schema;

  const SqlOptions options = sql_options(statement.options);
  const std::string call = cypher_call(kScriptGraph, statement, expected_columns(statement).size());
  std::vector<std::string> commands = options.before;
  if (statement.parameters.empty()) {
    commands.push_back(options.prefix + call);
  } else {
    commands.push_back("PREPARE step(agtype) AS " + call);
    commands.push_back(fmt::format("{}EXECUTE step({})", options.prefix,
                                   sql_literal(print_agtype(statement.parameters))));
    commands.emplace_back("DEALLOCATE step");
  }
  commands.insert(commands.end(), options.after.begin(), options.after.end());
  return commands;
}

}  // namespace

Driver::ShellScript shell_script(const cypher::Script& script) {
  std::string text = fmt::format(
      "CREATE EXTENSION IF NOT EXISTS age;\nLOAD 'age';\nSET search_path = ag_catalog, public;\n"
      "SELECT create_graph('{}');\n",
      kScriptGraph);
  for (const cypher::Statement& statement : script) {
    for (const std::string& command : psql_commands(statement)) text += command + ";\n";
  }
  return {"sql", text};
}

}  // namespace dinkel::engine::age
