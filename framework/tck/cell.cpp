#include "tck/cell.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "cypher/parser.h"
#include "cypher/printer.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::tck {
namespace {

using namespace cypher;

// Reads the brackets itself, and leaves scalars to the Cypher parser.
class CellReader {
 public:
  explicit CellReader(std::string_view text) : rest_(text) {}

  Value whole() {
    Value result = value(0);
    if (!trim(rest_).empty()) refuse("the end");
    return result;
  }

 private:
  [[noreturn]] void refuse(std::string_view wanted) const {
    throw InputError(fmt::format("expected {} in a cell, at '{}'", wanted, abbreviate(rest_, 30)));
  }

  bool at(std::string_view symbol) {
    rest_ = trim(rest_);
    return rest_.starts_with(symbol);
  }

  bool accept(std::string_view symbol) {
    if (!at(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  void expect(std::string_view symbol) {
    if (!accept(symbol)) refuse(symbol);
  }

  // Quoted text with its quotes, or all up to the next separator.
  std::string_view word() {
    std::size_t end = 1;
    if (at("'") || at("\"") || at("`")) {
      while (end < rest_.size() && rest_[end] != rest_[0]) end += rest_[end] == '\\' ? 2 : 1;
      ++end;
    } else {
      end = rest_.find_first_of(" ,:{}()[]");
    }
    const std::string_view result = rest_.substr(0, end);
    if (result.empty()) refuse("a name or a value");
    rest_.remove_prefix(result.size());
    return result;
  }

  std::string name() { return replace_all(std::string(word()), "`", ""); }

  Value scalar() {
    using Limits = std::numeric_limits<double>;
    const std::string_view text = word();
    if (text == "NaN") return Limits::quiet_NaN();
    if (text == "Inf" || text == "Infinity") return Limits::infinity();
    if (text == "-Inf" || text == "-Infinity") return -Limits::infinity();
    const Expr expr = parse_expression(text);
    if (!expr.is<Literal>()) refuse("a literal");
    return expr.as<Literal>()->value;
  }

  Value value(int depth) {
    if (depth > kMaxDepth) refuse("less nesting");
    if (at("[:")) return relationship(depth);
    if (at("(")) return node(depth);
    if (at("{")) return map(depth);
    if (accept("<")) return path(depth);
    if (!accept("[")) return scalar();
    List items;
    while (!accept("]")) {
      if (!items.empty()) expect(",");
      items.push_back(value(depth + 1));
    }
    return items;
  }

  Map map(int depth) {
    Map fields;
    if (!accept("{")) return fields;
    while (!accept("}")) {
      if (!fields.empty()) expect(",");
      std::string key = name();
      expect(":");
      put(fields, std::move(key), value(depth + 1));
    }
    return fields;
  }

  Node node(int depth) {
    Node result{next_id_++};
    expect("(");
    while (accept(":")) result.labels.push_back(name());
    std::ranges::sort(result.labels);
    result.properties = map(depth);
    expect(")");
    return result;
  }

  Relationship relationship(int depth) {
    expect("[:");
    Relationship result{.type = name(), .properties = map(depth)};
    expect("]");
    return result;
  }

  Path path(int depth) {
    Path result{{node(depth)}};
    while (!accept(">")) {
      const bool leftwards = accept("<");
      expect("-");
      Relationship hop = relationship(depth);
      expect(leftwards ? "-" : "->");
      hop.source = result.nodes.back().id;
      hop.target = result.nodes.emplace_back(node(depth)).id;
      if (leftwards) std::swap(hop.source, hop.target);
      result.relationships.push_back(std::move(hop));
    }
    return result;
  }

  std::string_view rest_;
  std::int64_t next_id_ = 0;
};

std::string canonical_fields(const Map& map, bool lists_unordered) {
  std::vector<std::string> parts;
  for (const Field& field : map) {
    parts.push_back(print_name(field.key) + ": " + canonical_text(field.value, lists_unordered));
  }
  return "{" + join(parts, ", ") + "}";
}

}  // namespace

Value read_cell(std::string_view text) { return CellReader(text).whole(); }

std::string canonical_text(const Value& value, bool lists_unordered) {
  if (const auto* number = value.as<double>()) {
    return std::isnan(*number) ? "NaN" : fmt::format("{:#.14g}", *number + 0.0);
  }
  if (const auto* opaque = value.as<Opaque>()) return print_value(opaque->text);
  if (const auto* map = value.as<Map>()) return canonical_fields(*map, lists_unordered);
  if (const auto* node = value.as<Node>()) {
    return "(:" + join(node->labels, ":") + " " +
           canonical_fields(node->properties, lists_unordered) + ")";
  }
  const auto* list = value.as<List>();
  if (list == nullptr)
    return value.as<Path>() != nullptr ? "<" + print_value(value) + ">" : print_value(value);
  std::vector<std::string> items;
  for (const Value& item : *list) items.push_back(canonical_text(item, lists_unordered));
  if (lists_unordered) std::ranges::sort(items);
  return "[" + join(items, ", ") + "]";
}

}  // namespace dinkel::tck
