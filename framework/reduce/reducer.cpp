#include "reduce/reducer.h"

#include "cypher/history.h"
#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

// Cuts that remove the most bytes for an engine run.
void cut_coarsely(Search& search, std::size_t index) {
  search.sweep(index, shrink_parameters);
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

// The passes over trees send printed text, so they wait until that is known to fail too.
void try_printed_forms(Search& search) {
  if (search.offer_printed(0, search.best().size())) return;
  for (std::size_t i = 0; i < search.best().size(); ++i) search.offer_printed(i, i + 1);
}

void cut_text(Search& search) {
  for (std::size_t index = search.best().size(); index-- > 0;) {
    if (!search.has_trusted_tree(index) && !control_of(search.best()[index]))
      drop_tokens(search, index);
  }
}

// The failing statement comes first, since set-up often goes whole once that is small.
void each_statement(Search& search, void (*stage)(Search&, std::size_t)) {
  if (search.best().empty()) return;
  const int before = search.improvements();
  if (search.has_trusted_tree(search.best().size() - 1)) stage(search, search.best().size() - 1);
  if (search.improvements() != before) drop_statements(search);
  use_stock_graphs(search);
  for (std::size_t index = search.best().size() - 1; index-- > 0 && !search.stopped();) {
    if (search.has_trusted_tree(index)) stage(search, index);
  }
}

}  // namespace

Reduction reduce(Script script, const Dialect& dialect, const Probe& probe,
                 const Options& options) {
  Search search(std::move(script), dialect, probe, options);
  for (int before = -1; before != search.improvements() && !search.stopped();) {
    before = search.improvements();
    drop_statements(search);
    shrink_sizes(search);
    try_printed_forms(search);
    cut_text(search);
    each_statement(search, cut_coarsely);
    each_statement(search, cut_finely);
    merge_statements(search);
    each_statement(search, rewrite);
  }
  rename(search);
  return std::move(search).finish();
}

}  // namespace dinkel::reduce
