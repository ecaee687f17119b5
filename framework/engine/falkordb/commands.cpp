#include "engine/falkordb/commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "cypher/printer.h"
#include "support/text.h"

namespace dinkel::engine::falkordb {
namespace {

std::string query_text(const cypher::Statement& statement) {
  std::string prefix;
  for (const cypher::Field& parameter : statement.parameters) {
    prefix +=
        fmt::format("{}={} ", cypher::print_name(parameter.key), print_value(parameter.value));
  }
  return (prefix.empty() ? "" : "CYPHER " + prefix) + written_body(statement);
}

// The engine ignores these prefixes inside a query, and runs it.
const char* command_name(const cypher::Statement& statement) {
  if (std::ranges::count(statement.options, "EXPLAIN") > 0) return "GRAPH.EXPLAIN";
  if (std::ranges::count(statement.options, "PROFILE") > 0) return "GRAPH.PROFILE";
  return "GRAPH.QUERY";
}

std::vector<Words> constraint_commands(const cypher::SchemaTarget& target,
                                       const std::string& graph) {
  std::vector<Words> commands;
  Words constraint = {"GRAPH.CONSTRAINT",
                      "CREATE",
                      graph,
                      "UNIQUE",
                      target.relationship ? "RELATIONSHIP" : "NODE",
                      target.label,
                      "PROPERTIES",
                      std::to_string(target.keys.size())};
  for (const std::string& key : target.keys) {
    const cypher::CreateIndex index{.target = {target.relationship, target.label, {key}}};
    commands.push_back({"GRAPH.QUERY", graph, query_text({.body = index})});
    constraint.push_back(key);
  }
  commands.push_back(std::move(constraint));
  return commands;
}

}  // namespace

std::vector<Words> commands_for(const cypher::Statement& statement, const std::string& graph) {
  if (const auto* constraint = std::get_if<cypher::CreateConstraint>(&statement.body)) {
    return constraint_commands(constraint->target, graph);
  }
  if (std::holds_alternative<cypher::Reset>(statement.body)) return {Words{"GRAPH.DELETE", graph}};
  const auto* native = std::get_if<cypher::Verbatim>(&statement.body);
  if (native != nullptr && native->kind == cypher::Verbatim::Kind::kNative &&
      native->text.starts_with("GRAPH.CONSTRAINT ")) {
    Words command = split(native->text, ' ');
    std::ranges::replace(command, std::string(":graph"), graph);
    return {command};
  }
  return {Words{command_name(statement), graph, query_text(statement)}};
}

}  // namespace dinkel::engine::falkordb
