#include "model/agreement.h"

#include <fmt/core.h>

#include <algorithm>

#include "cypher/printer.h"
#include "model/likeness.h"

namespace dinkel::model {

Agreement miscounted(const char* what, std::size_t expected, std::size_t actual) {
  return {Agreement::kDifferent, fmt::format("expected {} {} but got {}", expected, what, actual)};
}

Agreement compare_rows(const Result& expected, const cypher::Table& actual, bool any_column_order) {
  if (!expected.verdict.ok()) return {Agreement::kUndecided, expected.verdict.message};
  const Doubts doubts = expected.doubts();
  Agreement at_best =
      doubts.empty() ? Agreement() : Agreement{Agreement::kUndecided, doubts.describe()};
  // Engines differ on what stands for no result.
  if (!expected.rows.doubts.empty() || !expected.rows.returned) return at_best;
  const std::vector<Row>& rows = expected.rows.rows;
  if (rows.size() != actual.rows.size()) return miscounted("rows", rows.size(), actual.rows.size());
  if (any_column_order && !doubts.empty()) return at_best;

  const bool by_name = std::ranges::is_permutation(expected.rows.columns, actual.columns);
  const Names& columns = by_name ? actual.columns : expected.rows.columns;
  std::vector<bool> open;
  for (const std::string& column : columns)
    open.push_back(!doubts.empty() && !expected.doubts_of(column).empty());
  const auto is_row_like = [&](const Row& row, const cypher::List& cells) {
    if (any_column_order)
      return is_like(expected.graph, Datum::of_list(row.values(columns), true), cells);
    bool same = cells.size() == columns.size();
    for (std::size_t i = 0; same && i < columns.size(); ++i)
      same = open[i] || is_like(expected.graph, row.at(columns[i]), cells[i]);
    return same;
  };
  for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
    while (end < rows.size() && rows[end].rank == rows[begin].rank) ++end;
    const auto unpaired = find_unpaired(end - begin, [&](std::size_t i, std::size_t j) {
      return is_row_like(rows[begin + i], actual.rows[begin + j]);
    });
    if (!unpaired) continue;
    const cypher::Table due = expected.determined_table();
    return {Agreement::kDifferent,
            fmt::format("the row {} is missing from rows {} to {}",
                        cypher::print_value(due.rows[begin + *unpaired]), begin + 1, end)};
  }
  return at_best;
}

}  // namespace dinkel::model
