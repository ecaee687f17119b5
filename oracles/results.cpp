#include "oracles/results.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cypher/printer.h"
#include "findings/signature.h"
#include "model/determinacy.h"
#include "model/likeness.h"
#include "support/text.h"

namespace dinkel::oracles {
namespace {

using namespace cypher;

constexpr std::size_t kRowsShown = 12;
constexpr std::size_t kRowBytesShown = 300;

// Integers and floats by value, since DISTINCT may keep either of 1 and 1.0.
bool alike_numbers(const Value& left, const Value& right) {
  const auto real = [](const Value& value) -> std::optional<double> {
    if (const auto* integer = value.as<std::int64_t>()) return static_cast<double>(*integer);
    const auto* number = value.as<double>();
    return number != nullptr ? std::optional(*number) : std::nullopt;
  };
  const std::optional<double> a = real(left);
  const std::optional<double> b = real(right);
  return a && b && model::floats_agree(*a, *b);
}

std::vector<std::string> lines_of(const Table& table) {
  std::vector<std::string> lines;
  for (const List& row : table.rows) {
    std::vector<std::string> cells;
    for (const Value& cell : row) cells.push_back(print_value(cell));
    lines.push_back(abbreviate(join(cells, ", "), kRowBytesShown));
  }
  return lines;
}

// Equal for most values that are alike, so it leaves out floats and ids.
std::size_t rough_hash(const Value& value) {
  if (const auto* integer = value.as<std::int64_t>()) return static_cast<std::size_t>(*integer);
  if (const auto* text = value.as<std::string>()) return std::hash<std::string>()(*text);
  const auto* node = value.as<Node>();
  const auto* hop = value.as<Relationship>();
  if (node == nullptr && hop == nullptr) return 0;
  std::size_t hash = 0;
  for (const Field& field : node != nullptr ? node->properties : hop->properties)
    hash = hash * 1'000'003 + rough_hash(field.value);
  return hash;
}

// Pairing takes quadratic time unless both tables are in much the same order.
std::vector<const List*> in_like_order(const Table& table) {
  std::vector<std::pair<std::size_t, const List*>> keyed;
  for (const List& row : table.rows) {
    std::size_t hash = 0;
    for (const Value& cell : row) hash = hash * 1'000'033 + rough_hash(cell);
    keyed.emplace_back(hash, &row);
  }
  std::ranges::sort(keyed);
  std::vector<const List*> rows;
  rows.reserve(keyed.size());
  for (const auto& [hash, row] : keyed) rows.push_back(row);
  return rows;
}

}  // namespace

Leeway::Leeway(const Script& script) : lists_are_bags_(model::has_lists_of_open_order(script)) {
  for (const Statement& step : script) {
    const auto* table = std::get_if<CreateTable>(&step.body);
    if (table == nullptr) continue;
    for (const Column& column : table->columns) {
      if (equal_ignoring_case(column.type, "SERIAL")) invented_keys_.push_back(column.name);
    }
  }
}

bool Leeway::alike_lists(const List& left, const List& right) const {
  const auto same = [this](const Value& a, const Value& b) { return alike(a, b); };
  if (std::ranges::equal(left, right, same)) return true;
  return lists_are_bags_ && left.size() == right.size() &&
         !model::find_unpaired(left.size(),
                               [&](auto i, auto j) { return alike(left[i], right[j]); });
}

bool Leeway::alike_maps(const Map& left, const Map& right, bool stored) const {
  return std::ranges::equal(left, right, [&](const Field& a, const Field& b) {
    return a.key == b.key &&
           ((stored && std::ranges::count(invented_keys_, a.key) > 0) || alike(a.value, b.value));
  });
}

bool Leeway::alike_nodes(const Node& left, const Node& right) const {
  return left.labels == right.labels && alike_maps(left.properties, right.properties, true);
}

bool Leeway::alike_relationships(const Relationship& left, const Relationship& right) const {
  return left.type == right.type && alike_maps(left.properties, right.properties, true);
}

bool Leeway::alike(const Value& left, const Value& right) const {
  if (left.as<double>() != nullptr || right.as<double>() != nullptr)
    return alike_numbers(left, right);
  if (left.data.index() != right.data.index()) return false;
  if (const auto* list = left.as<List>()) return alike_lists(*list, *right.as<List>());
  if (const auto* map = left.as<Map>()) return alike_maps(*map, *right.as<Map>(), false);
  if (const auto* node = left.as<Node>()) return alike_nodes(*node, *right.as<Node>());
  if (const auto* hop = left.as<Relationship>())
    return alike_relationships(*hop, *right.as<Relationship>());
  const auto* path = left.as<Path>();
  if (path == nullptr) return left == right;
  const auto same = [this](const auto& a, const auto& b) { return alike(a, b); };
  return std::ranges::equal(path->nodes, right.as<Path>()->nodes, same) &&
         std::ranges::equal(path->relationships, right.as<Path>()->relationships, same);
}

bool Leeway::same_rows(const Table& left, const Table& right) const {
  const auto same = [this](const Value& a, const Value& b) { return alike(a, b); };
  if (left.rows.size() != right.rows.size()) return false;
  const std::vector<const List*> lefts = in_like_order(left);
  const std::vector<const List*> rights = in_like_order(right);
  return !model::find_unpaired(lefts.size(), [&](std::size_t i, std::size_t j) {
    return std::ranges::equal(*lefts[i], *rights[j], same);
  });
}

Table as_rows(const Graph& graph) {
  std::map<std::int64_t, const Node*> nodes;
  for (const Node& node : graph.nodes) nodes.emplace(node.id, &node);
  const auto end = [&](std::int64_t id) {
    const auto found = nodes.find(id);
    return found == nodes.end() ? Value() : Value(*found->second);
  };
  Table table;
  for (const Node& node : graph.nodes) table.rows.push_back({node});
  for (const Relationship& hop : graph.relationships)
    table.rows.push_back({end(hop.source), hop, end(hop.target)});
  return table;
}

std::string rows_text(const Table& table, const Table& other, bool keep_order) {
  std::vector<std::string> lines = lines_of(table);
  if (lines.empty()) return "nothing";
  if (!keep_order) std::ranges::sort(lines);
  if (lines.size() <= kRowsShown) return join(lines, "\n");

  std::map<std::string, int> surplus;
  for (const std::string& line : lines) ++surplus[line];
  for (const std::string& line : lines_of(other)) --surplus[line];
  const auto is_shared = [&](const std::string& line) { return surplus[line] == 0; };
  std::vector<std::string> shown;
  for (const bool shared : {false, true}) {
    for (const std::string& line : lines) {
      if (shown.size() < kRowsShown && (!keep_order && is_shared(line)) == shared)
        shown.push_back(line);
    }
  }
  return fmt::format("{}\n... {} in all", join(shown, "\n"), lines.size());
}

std::string_view difference_between(const Table& expected, const Table& actual) {
  if (actual.rows.size() == expected.rows.size()) return "other values";
  return actual.rows.size() < expected.rows.size() ? "missing rows" : "extra rows";
}

execution::Judgement wrong_result(const execution::ScriptRun& played, std::string_view difference,
                                  findings::Mismatch mismatch, const Table& expected,
                                  const Table& actual) {
  const bool keep_order = rows_text(expected, actual) == rows_text(actual, expected);
  mismatch.expected = rows_text(expected, actual, keep_order);
  mismatch.actual = rows_text(actual, expected, keep_order);
  findings::Failure failure{
      .kind = findings::Kind::kWrongResult,
      .message = fmt::format("{}, by the check '{}'", difference, mismatch.check),
      .mismatch = std::move(mismatch)};
  findings::sign_wrong_result(failure, difference, played.script);
  return {.checked = true, .failure = std::move(failure)};
}

}  // namespace dinkel::oracles
