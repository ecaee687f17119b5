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

std::string redis_cli_word(const std::string& word) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '_'; };
  if (!word.empty() && std::ranges::all_of(word, plain)) return word;
  std::string quoted = "\"";
  for (const char c : word) {
    if (c == '"' || c == '\\') quoted += '\\';
    if (static_cast<unsigned char>(c) < ' ') {
      quoted += c == '\n' ? "\\n" : fmt::format("\\x{:02x}", static_cast<int>(c));
    } else {
      quoted += c;
    }
  }
  return quoted + '"';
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

std::string redis_cli_script(const cypher::Script& script) {
  std::string text;
  for (const cypher::Statement& statement : script) {
    for (Words command : commands_for(statement, "g")) {
      std::ranges::transform(command, command.begin(), redis_cli_word);
      text += join(command, " ") + "\n";
    }
  }
  return text;
}

}  // namespace dinkel::engine::falkordb
