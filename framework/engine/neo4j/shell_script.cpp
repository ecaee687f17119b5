#include "engine/neo4j/shell_script.h"

#include <fmt/core.h>

#include "cypher/printer.h"
#include "engine/neo4j/protocol.h"

namespace dinkel::engine::neo4j {
namespace {

std::string cypher_shell_lines(const cypher::Statement& statement) {
  if (std::holds_alternative<cypher::Reset>(statement.body)) return "MATCH (n) DETACH DELETE n;\n";
  std::string lines;
  for (const auto& [name, value] : statement.parameters) {
    lines += fmt::format(":param {} => {};\n", cypher::print_name(name), print_value(value));
  }
  lines += statement_text(statement) + ";\n";
  if (std::holds_alternative<cypher::CreateIndex>(statement.body))
    lines += "CALL db.awaitIndexes();\n";
  return lines;
}

}  // namespace

Driver::ShellScript shell_script(const cypher::Script& script) {
  Driver::ShellScript shell{.language = "cypher"};
  for (const cypher::Statement& statement : script) shell.text += cypher_shell_lines(statement);
  return shell;
}

}  // namespace dinkel::engine::neo4j
