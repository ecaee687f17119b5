#include "engine/script_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cypher/history.h"
#include "cypher/printer.h"
#include "support/text.h"

namespace dinkel::engine {
namespace {

std::string instruction_for(cypher::HistoryStep step) {
  switch (step.kind) {
    case cypher::Control::kBegin: return "Start a transaction.";
    case cypher::Control::kCommit: return "End the transaction, and keep its writes.";
    case cypher::Control::kRollback: return "End the transaction, and drop its writes.";
    case cypher::Control::kSession:
      return fmt::format("Type what follows into connection {}, and keep the others open.",
                         step.session);
    case cypher::Control::kCheckpoint: return "Have the server write its store.";
    case cypher::Control::kReopen:
      return "Shut the server down, start it on the same store, and connect again.";
    case cypher::Control::kKill:
      return "End the server with kill -9, start it on the same store, and connect again.";
    case cypher::Control::kReplica:
      return "Go on in a replica that has followed all writes, after making it the primary.";
    case cypher::Control::kOverlap: return "Go on without waiting for the next answer.";
    case cypher::Control::kCount: break;
  }
  return {};
}

}  // namespace

bool is_reset(const cypher::Statement& statement) {
  return std::holds_alternative<cypher::Reset>(statement.body);
}

bool has_setting(const std::vector<std::string>& settings, std::string_view name) {
  return std::ranges::find(settings, name) != settings.end();
}

std::string step_by_hand(std::string_view marker, const cypher::Statement& step) {
  const std::optional<cypher::HistoryStep> control = cypher::control_of(step);
  if (!control) return {};
  return fmt::format("{0} {1}\n{0} {2}\n", marker, instruction_for(*control),
                     cypher::written(step));
}

std::string python_string(std::string_view text) {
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

}  // namespace dinkel::engine
