#include "engine/ladybug/shell_script.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cypher/printer.h"
#include "support/text.h"

namespace dinkel::engine::ladybug {
namespace {

std::string python_string(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    const auto byte = static_cast<unsigned char>(c);
    quoted += byte < ' ' ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  return quoted + '"';
}

std::string python_value(const cypher::Value& value) {
  if (value.is_null()) return "None";
  if (const auto* boolean = value.as<bool>()) return *boolean ? "True" : "False";
  if (const auto* text = value.as<std::string>()) return python_string(*text);
  if (const auto* number = value.as<double>(); number != nullptr && !std::isfinite(*number)) {
    return fmt::format("float(\"{}\")", *number);
  }
  std::vector<std::string> items;
  if (const auto* list = value.as<cypher::List>()) {
    for (const cypher::Value& item : *list) items.push_back(python_value(item));
    return "[" + join(items, ", ") + "]";
  }
  if (const auto* map = value.as<cypher::Map>()) {
    for (const auto& [key, item] : *map)
      items.push_back(python_string(key) + ": " + python_value(item));
    return "{" + join(items, ", ") + "}";
  }
  return print_value(value);
}

bool is_reset(const cypher::Statement& statement) {
  return std::holds_alternative<cypher::Reset>(statement.body);
}

std::string python_program(const cypher::Script& script) {
  const std::string connect = "connection = ladybug.Connection(ladybug.Database(\":memory:\"))\n";
  std::string text = "import ladybug\n\n" + connect;
  for (cypher::Statement statement : script) {
    const cypher::Map parameters = std::exchange(statement.parameters, {});
    text += is_reset(statement)
                ? connect
                : fmt::format("print(connection.execute({}{}).get_all())\n",
                              python_string(written(statement)),
                              parameters.empty() ? "" : ", " + python_value(parameters));
  }
  return text;
}

}  // namespace

Driver::ShellScript shell_script(const cypher::Script& script) {
  if (std::ranges::any_of(script, [](const cypher::Statement& statement) {
        return is_reset(statement) || !statement.parameters.empty();
      })) {
    return {"python", python_program(script)};
  }
  return {"cypher", join(written(script), ";\n") + ";\n"};
}

}  // namespace dinkel::engine::ladybug
