#include "oracles/model_verdicts.h"

#include "cypher/switches.h"
#include "model/budget.h"
#include "oracles/results.h"

namespace dinkel::oracles {

using execution::Judgement;
using execution::ScriptRun;

findings::Mismatch by_model(const std::string& detail) {
  return {"model", "The reference interpreter gives this, and Cypher leaves nothing open here: " +
                       detail + "."};
}

Judgement wrong_rows(const ScriptRun& played, const model::Result& expected,
                     const cypher::Table& actual, const std::string& detail) {
  const cypher::Table rows = expected.determined_table();
  const bool reordered = rows_text(rows, actual) == rows_text(actual, rows) && rows.rows.size() > 1;
  return wrong_result(played, reordered ? "row order" : difference_between(rows, actual),
                      by_model(detail), rows, actual);
}

Judgement missing_error(const ScriptRun& played, const model::Verdict& verdict) {
  Judgement judgement = wrong_result(played, "no error", by_model(verdict.message), {}, {});
  judgement.failure->mismatch->expected = "an error: " + verdict.message;
  judgement.failure->mismatch->actual = "no error";
  return judgement;
}

Judgement wrong_graph(const ScriptRun& played, const model::Store& expected,
                      const cypher::Graph& actual, const std::string& detail) {
  return wrong_result(played, kStoredGraph, by_model(detail), as_rows(expected.dump()),
                      as_rows(actual));
}

std::string why_not_run(const model::Verdict& verdict) {
  if (verdict.status == model::Status::kUnsupported)
    return "the reference interpreter does not follow " + verdict.message;
  if (verdict.status == model::Status::kOverBudget)
    return "it is too much for the reference interpreter: " + verdict.message;
  return "the engine runs what the reference interpreter refuses: " + verdict.message;
}

// Engines are more lenient than the model with types and arguments, and that harms no data. A
// strictly typed one may compute in a wider type.
bool must_fail(const model::Verdict& verdict, const cypher::Dialect& dialect, bool knows_graph) {
  if (verdict.status != model::Status::kError || !verdict.doubts.empty()) return false;
  if (verdict.error == model::ErrorKind::kConstraint) return knows_graph;
  return verdict.error == model::ErrorKind::kArithmetic &&
         !dialect.has(cypher::Trait::kStrictTypes);
}

bool hides_column_order(const cypher::Statement& statement, const cypher::Dialect& dialect) {
  return dialect.semantics.has(cypher::Switch::kColumnsHaveNoNames) &&
         cypher::features_of(statement).has(cypher::Feature::kStar);
}

model::Result execute_at_size(model::State& state, const cypher::Statement& statement) {
  state.set_budget(model::budget_for(statement, state.graph()));
  return state.execute(statement);
}

}  // namespace dinkel::oracles
