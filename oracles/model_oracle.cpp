// Compares rows and the stored graph with the reference interpreter.

#include <algorithm>

#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/switches.h"
#include "model/agreement.h"
#include "oracles/result_oracles.h"
#include "oracles/results.h"
#include "oracles/well_formed.h"

namespace dinkel::oracles {
namespace {

using execution::Judgement;
using execution::ScriptRun;
using model::Agreement;

findings::Mismatch by_model(const std::string& detail) {
  return {"model", "The reference interpreter gives this, and Cypher leaves nothing open here: " +
                       detail + "."};
}

Judgement wrong_rows(const ScriptRun& played, std::size_t step, const model::Result& expected,
                     const std::string& detail) {
  const cypher::Table rows = expected.table();
  const cypher::Table& actual = played.outcomes[step].result;
  const bool reordered = rows_text(rows, actual) == rows_text(actual, rows) && rows.rows.size() > 1;
  Judgement judgement =
      wrong_result(played, reordered ? "row order" : difference_between(rows, actual),
                   by_model(detail), rows, actual);
  judgement.step = step;
  return judgement;
}

// Engines are more lenient than the model with types and arguments, and that harms no data.
bool must_fail(const model::Verdict& verdict) {
  return verdict.status == model::Status::kError &&
         verdict.error == model::ErrorKind::kConstraint && verdict.doubts.empty();
}

Judgement missing_error(const ScriptRun& played, std::size_t step, const model::Verdict& verdict) {
  Judgement judgement = wrong_result(played, "no error", by_model(verdict.message), {}, {});
  judgement.failure->mismatch->expected = "an error: " + verdict.message;
  judgement.failure->mismatch->actual = "no error";
  judgement.step = step;
  return judgement;
}

// A damaged graph can crash the engine when it is read, and still be counted.
Judgement compare_sizes(ScriptRun& played, const model::Store& graph) {
  const auto hops = played.ask(cypher::parse_statement("MATCH ()-[r]->() RETURN count(r)"));
  const cypher::Table due{{}, {{std::ssize(graph.relationships())}}};
  if (!hops || hops->rows.size() != 1 || hops->rows == due.rows) return {};
  Judgement judgement = wrong_result(
      played, kStoredGraph, by_model("the graph cannot be read, and has another size"), due, *hops);
  judgement.failure->mismatch->expected += " relationships";
  judgement.failure->mismatch->actual += " relationships";
  return judgement;
}

// A campaign's set-up is too plain to be worth a dump, when the rows read from it are right.
bool only_reads_plain_set_up(const cypher::Script& script) {
  return !execution::may_write(script.back()) &&
         std::ranges::all_of(script, [](const cypher::Statement& step) {
           const cypher::Query* query = step.query();
           if (query == nullptr || !execution::may_write(step)) return true;
           const auto& clauses = query->branches.front().clauses;
           return clauses.size() == 1 && clauses.front().is<cypher::Create>();
         });
}

class ModelOracle : public execution::Oracle {
 public:
  explicit ModelOracle(const cypher::Dialect& dialect) : empty_(dialect) {}

  std::string name() const override { return "model"; }
  Work work() const override { return Work::kScript; }

  Judgement judge_script(ScriptRun& played) const override {
    model::State state = empty_;
    cypher::Analyser analyser(empty_.dialect());
    bool last_agrees = false;
    for (std::size_t step = 0; step < played.script.size(); ++step) {
      last_agrees = false;
      if (played.outcomes[step].status != engine::Outcome::Status::kOk) continue;
      if (!has_one_meaning(played.script[step], analyser, empty_.dialect())) return {};
      const model::Result result = state.execute(played.script[step]);
      if (must_fail(result.verdict)) return missing_error(played, step, result.verdict);
      if (!result.verdict.ok() && execution::may_write(played.script[step])) return {};
      const Agreement rows = compare_rows(result, played.outcomes[step].result,
                                          hides_column_order(played.script[step]));
      if (rows.answer == Agreement::kDifferent)
        return wrong_rows(played, step, result, rows.reason);
      last_agrees = rows.answer == Agreement::kSame;
    }
    // What a failed statement leaves behind is the integrity oracle's business.
    if (!played.ran_without_error() || !state.graph().doubts.empty()) return {};
    const bool samples = played.checks.comparisons == execution::CheckSelection::kOne;
    if (std::ranges::none_of(played.script, execution::may_write) ||
        (samples && last_agrees && only_reads_plain_set_up(played.script)))
      return {.checked = last_agrees, .conclusive = last_agrees};
    if (!played.graph()) return compare_sizes(played, state.graph());
    const Agreement graphs = compare_graphs(state.graph(), *played.graph());
    if (graphs.answer == Agreement::kDifferent) {
      return wrong_result(played, kStoredGraph, by_model(graphs.reason),
                          as_rows(state.graph().dump()), as_rows(*played.graph()));
    }
    const bool graph_agrees = graphs.answer == Agreement::kSame;
    return {.checked = last_agrees || (graph_agrees && execution::may_write(played.script.back())),
            .conclusive = last_agrees && graph_agrees};
  }

 private:
  bool hides_column_order(const cypher::Statement& statement) const {
    return empty_.dialect().semantics.has(cypher::Switch::kColumnsHaveNoNames) &&
           cypher::features_of(statement).has(cypher::Feature::kStar);
  }

  model::State empty_;
};

}  // namespace

OraclePointer make_model_oracle(const cypher::Dialect& dialect) {
  return std::make_shared<ModelOracle>(dialect);
}

}  // namespace dinkel::oracles
