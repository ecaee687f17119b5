#pragma once

// What the oracles of wrong results share: comparing an engine's answers with each other, and
// saying how they differ.

#include <optional>
#include <string>
#include <string_view>

#include "cypher/value.h"
#include "execution/oracle.h"

namespace dinkel::oracles {

// How far two right answers to one script may differ, beyond row order, ids and float rounding.
class Leeway {
 public:
  explicit Leeway(const cypher::Script& script);

  bool alike(const cypher::Value& left, const cypher::Value& right) const;
  bool same_rows(const cypher::Table& left, const cypher::Table& right) const;  // as bags

 private:
  bool alike_lists(const cypher::List& left, const cypher::List& right) const;
  bool alike_maps(const cypher::Map& left, const cypher::Map& right, bool stored) const;
  bool alike_nodes(const cypher::Node& left, const cypher::Node& right) const;
  bool alike_relationships(const cypher::Relationship& left,
                           const cypher::Relationship& right) const;

  bool lists_are_bags_;
  std::vector<std::string> invented_keys_;  // the engine numbers these itself
};

// A row for each node, and for each relationship with its ends. A missing end is null.
cypher::Table as_rows(const cypher::Graph& graph);

// Sorted unless `keep_order`, and cut off where it gets long. Of long tables that differ, the rows
// that `other` lacks come first.
std::string rows_text(const cypher::Table& table, const cypher::Table& other,
                      bool keep_order = false);

// "missing rows", "extra rows" or "other values".
std::string_view difference_between(const cypher::Table& expected, const cypher::Table& actual);
inline constexpr std::string_view kStoredGraph = "stored graph";

// Fills in `mismatch.expected` and `mismatch.actual`, and signs.
execution::Judgement wrong_result(const execution::ScriptRun& played, std::string_view difference,
                                  findings::Mismatch mismatch, const cypher::Table& expected,
                                  const cypher::Table& actual);

}  // namespace dinkel::oracles
