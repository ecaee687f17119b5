#include "reduce/reducer.h"

#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

// Cuts that remove the most bytes for an engine run.
void cut_coarsely(Search& search, std::size_t index) {
  search.sweep(index, drop_branches);
  delete_clauses(search, index);
  search.sweep(index, lift_subclauses);
  search.sweep(index, strip_decorations);
  search.sweep(index, drop_clause_parts);
}

void cut_finely(Search& search, std::size_t index) {
  for (const auto pass : {hoist_outer_expressions, shrink_expressions, drop_pattern_parts,
                          drop_schema_parts, drop_unused_names}) {
    search.sweep(index, pass);
  }
}

void rewrite(Search& search, std::size_t index) {
  fold_constants(search, index);
  for (const auto pass : {inline_values, simplify_clause_kinds, join_clauses,
                          hoist_inner_expressions, substitute_expressions, simplify_literals}) {
    search.sweep(index, pass);
  }
}

// The failing statement comes first, since set-up often goes whole once that is small.
void each_statement(Search& search, void (*stage)(Search&, std::size_t)) {
  if (search.best().empty()) return;
  const int before = search.improvements();
  stage(search, search.best().size() - 1);
  if (search.improvements() != before) drop_statements(search);
  use_stock_graphs(search);
  for (std::size_t index = search.best().size() - 1; index-- > 0 && !search.stopped();) {
    stage(search, index);
  }
}

}  // namespace

Reduction reduce(Script script, const Dialect& dialect, const Probe& probe,
                 const Options& options) {
  Search search(std::move(script), dialect, probe, options);
  for (int before = -1; before != search.improvements() && !search.stopped();) {
    before = search.improvements();
    drop_statements(search);
    each_statement(search, cut_coarsely);
    each_statement(search, cut_finely);
    merge_statements(search);
    each_statement(search, rewrite);
  }
  rename(search);
  return std::move(search).finish();
}

}  // namespace dinkel::reduce
