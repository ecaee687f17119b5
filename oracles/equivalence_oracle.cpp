#include "oracles/equivalence_oracle.h"

#include <algorithm>
#include "cypher/analysis.h"
#include "cypher/printer.h"
#include "model/determinacy.h"
#include "oracles/results.h"
#include "oracles/well_formed.h"

namespace dinkel::oracles {

bool is_comparable(const model::State& empty, const cypher::Script& script) {
  cypher::Analyser analyser(empty.dialect());
  const auto is_clear = [&](const cypher::Statement& step) {
    return has_one_meaning(step, analyser, empty.dialect());
  };
  return std::ranges::all_of(script, is_clear) && model::is_determined(empty, script);
}

bool can_be_compared(const model::State& empty, const execution::ScriptRun& played) {
  return played.ran_without_error() && played.script.back().query() != nullptr &&
         is_comparable(empty, played.script);
}

execution::Judgement compare_with(execution::ScriptRun& played,
                                  const execution::ScriptRun::Answer& expected,
                                  findings::Mismatch mismatch) {
  const Leeway leeway(played.script);
  const cypher::Table& rows = played.outcomes.back().result;
  // Engines differ on what stands for no result.
  const bool returns = !cypher::result_columns(*played.script.back().query()).empty();
  if (returns && !leeway.same_rows(expected.rows, rows)) {
    return wrong_result(played, difference_between(expected.rows, rows), std::move(mismatch),
                        expected.rows, rows);
  }
  if (!expected.graph || !played.graph()) return {.checked = returns};
  const cypher::Table wanted = as_rows(*expected.graph);
  const cypher::Table stored = as_rows(*played.graph());
  if (leeway.same_rows(wanted, stored)) return {.checked = true};
  return wrong_result(played, kStoredGraph, std::move(mismatch), wanted, stored);
}

namespace {

// A variant is printed from the tree, so it says nothing of a text that the tree misreads.
bool behaves_as_printed(execution::ScriptRun& played) {
  if (print(played.script.back()) == written(played.script.back())) return true;
  cypher::Script printed = played.script;
  printed.back().spelling = {};
  const auto answer = played.run(printed);
  return answer && !compare_with(played, *answer, {}).failure;
}

}  // namespace

execution::Judgement EquivalenceOracle::judge_script(execution::ScriptRun& played) const {
  if (!can_be_compared(empty_, played)) return {};
  const execution::CheckSelection& wanted = played.checks;
  const bool samples = wanted.comparisons == execution::CheckSelection::kOne;
  const std::size_t first = samples ? played.dice() >> 8 : 0;
  bool checked = false;
  for (std::size_t i = 0; i < variants_.size(); ++i) {
    const std::size_t variant = (first + i) % variants_.size();
    const std::string check = name() + "/" + variants_[variant].name;
    if (!wanted.check.empty() && wanted.check != check) continue;
    cypher::Script other = vary(played.script, variant);
    if (other == played.script || !is_comparable(empty_, other)) continue;
    if (const auto answer = played.run(other)) {
      execution::Judgement judgement =
          compare_with(played, *answer, {check, variants_[variant].reason, cypher::print(other)});
      if (judgement.failure) {
        if (!behaves_as_printed(played)) return {};
        played.leads.push_back(std::move(other));
        return judgement;
      }
      checked = checked || judgement.checked;
    }
    if (samples) break;
  }
  return {.checked = checked};
}

}  // namespace dinkel::oracles
