#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "cypher/printer.h"
#include "cypher/printing/writer.h"
#include "support/overloaded.h"
#include "support/text.h"

namespace dinkel::cypher {
namespace printing {
namespace {

// What at least one engine's grammar does not take as a plain name.
constexpr std::string_view kReservedWords =
    " acyclic add all allreduce allshortestpaths analyze and any as asc ascending by call case cast"
    " coalesce collect column constraint contains count create cypher dbtype default delete desc"
    " descending detach distinct do drop else end ends exists explain false filter finish for"
    " foreach from glob group headers if in index insert install is let limit load macro mandatory"
    " match merge next nodetach none not null of offset on only operator optional or order primary"
    " profile reduce remove require return scalar set shortest shortestpath single skip starts"
    " table then timezone trail true union unique unwind using verbose when where with xor yield ";

// Before a parenthesis, these would not start a function call.
constexpr std::string_view kReservedFunctionNames =
    " allreduce allshortestpaths case distinct false not null reduce shortestpath true when where ";

bool is_among(std::string_view words, std::string_view word) {
  return contains(words, " " + lower_case(word) + " ");
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Engines disagree on which other characters are letters.
bool is_ascii_word(std::string_view name) {
  return !name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, [](char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  });
}

std::string in_backticks(std::string_view name) {
  return "`" + replace_all(std::string(name), "`", "``") + "`";
}

std::string float_text(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
  std::array<char, 32> buffer{};
  const std::string text(buffer.data(),
                         std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
  const std::size_t exponent = text.find('e');
  if (exponent == std::string::npos) return contains(text, ".") ? text : text + ".0";
  return text.substr(0, exponent + 1) + std::to_string(std::stoi(text.substr(exponent + 1)));
}

std::string string_text(std::string_view text) {
  constexpr std::string_view kEscaped = "\\'\n\r\t\b\f";
  constexpr std::string_view kEscapes = "\\'nrtbf";
  std::string result = "'";
  for (const char c : text) {
    if (const std::size_t index = kEscaped.find(c); index != std::string_view::npos) {
      result += {'\\', kEscapes[index]};
    } else if (static_cast<unsigned char>(c) < 0x20 || c == 0x7F) {
      result += fmt::format("\\u{:04X}", static_cast<int>(c));
    } else {
      result += c;
    }
  }
  return result + "'";
}

std::string list_text(const List& list) {
  std::vector<std::string> items;
  items.reserve(list.size());
  for (const Value& item : list) items.push_back(print_value(item));
  return "[" + join(items, ", ") + "]";
}

std::string map_text(const Map& map) {
  std::vector<std::string> entries;
  entries.reserve(map.size());
  for (const auto& [key, value] : map) {
    entries.push_back(print_name(key) + ": " + print_value(value));
  }
  return "{" + join(entries, ", ") + "}";
}

std::string entity_text(const std::vector<std::string>& labels, const Map& properties) {
  std::string text;
  for (const std::string& label : labels) text += ":" + print_name(label);
  if (!properties.empty()) text += (text.empty() ? "" : " ") + map_text(properties);
  return text;
}

std::string node_text(const Node& node) {
  return "(" + entity_text(node.labels, node.properties) + ")";
}

std::string relationship_text(const Relationship& relationship) {
  return "[" + entity_text({relationship.type}, relationship.properties) + "]";
}

std::string path_text(const Path& path) {
  std::string text;
  for (std::size_t i = 0; i < path.nodes.size(); ++i) {
    text += node_text(path.nodes[i]);
    if (i >= path.relationships.size()) continue;
    const Relationship& step = path.relationships[i];
    const bool forward = step.source == path.nodes[i].id;
    text += (forward ? "-" : "<-") + relationship_text(step) + (forward ? "->" : "-");
  }
  return text;
}

std::string opaque_text(const Opaque& value) {
  return lower_case(value.type) + "(" + string_text(value.text) + ")";
}

}  // namespace

std::string parameter_text(std::string_view name) {
  const bool number = !name.empty() && std::ranges::all_of(name, is_digit);
  return "$" + (number ? std::string(name) : print_name(name));
}

std::string callee_text(std::string_view name) {
  std::string text;
  while (true) {
    const std::string_view part = name.substr(0, name.find('.'));
    const bool reserved = text.empty() && is_among(kReservedFunctionNames, part);
    text += is_ascii_word(part) && !reserved ? std::string(part) : in_backticks(part);
    if (part.size() == name.size()) return text;
    text += '.';
    name.remove_prefix(part.size() + 1);
  }
}

}  // namespace printing

std::string print_name(std::string_view name) {
  using namespace printing;
  return is_ascii_word(name) && !is_among(kReservedWords, name) ? std::string(name)
                                                                : in_backticks(name);
}

std::string print_value(const Value& value) {
  using namespace printing;
  return std::visit(Overloaded{
                        [](Null) { return std::string("null"); },
                        [](bool boolean) { return std::string(boolean ? "true" : "false"); },
                        [](std::int64_t integer) { return std::to_string(integer); },
                        [](double number) { return float_text(number); },
                        [](const std::string& text) { return string_text(text); },
                        [](const List& list) { return list_text(list); },
                        [](const Map& map) { return map_text(map); },
                        [](const Node& node) { return node_text(node); },
                        [](const Relationship& edge) { return relationship_text(edge); },
                        [](const Path& path) { return path_text(path); },
                        [](const Opaque& opaque) { return opaque_text(opaque); },
                    },
                    value.data);
}

}  // namespace dinkel::cypher
