#include "oracles/answers.h"

#include <algorithm>

#include "findings/signature.h"
#include "model/determinacy.h"
#include "oracles/equivalence_oracle.h"
#include "oracles/results.h"

namespace dinkel::oracles {
namespace {

bool ran(const execution::Verdict& verdict, std::size_t step) {
  return verdict.outcomes[step].status == engine::Outcome::Status::kOk;
}

// What the answer to a step depends on. A step that failed or only read has left nothing behind.
cypher::Script steps_behind(const cypher::Script& script, const execution::Verdict& verdict,
                            std::size_t last) {
  cypher::Script steps;
  for (std::size_t step = 0; step < last; ++step) {
    if (ran(verdict, step) && execution::may_write(script[step])) steps.push_back(script[step]);
  }
  steps.push_back(script[last]);
  return steps;
}

}  // namespace

std::optional<findings::Failure> compare_answers(const cypher::Script& script,
                                                 const cypher::Dialect& dialect,
                                                 const execution::Verdict& reference,
                                                 const execution::Verdict& build) {
  const auto difference = [&](std::size_t step, const cypher::Table& before,
                              const cypher::Table& after,
                              bool of_graph) -> std::optional<findings::Failure> {
    if (before.rows == after.rows || !ran(reference, step) || !ran(build, step)) return {};
    const cypher::Script steps = steps_behind(script, build, step);
    if (Leeway(steps).same_rows(before, after)) return {};
    const model::State empty(dialect);
    if (!is_comparable(empty, steps) && !model::follows_from_repeatable_ids(empty, steps))
      return {};
    const std::string_view what = of_graph ? kStoredGraph : difference_between(before, after);
    findings::Failure failure{.kind = findings::Kind::kWrongResult,
                              .oracle = "version",
                              .message = std::string(what) + ", compared with the reference",
                              .mismatch = findings::Mismatch{.check = "version",
                                                             .reason = "The reference gives this.",
                                                             .expected = rows_text(before, after),
                                                             .actual = rows_text(after, before)}};
    findings::sign_wrong_result(failure, what, script);
    return failure;
  };
  const std::size_t steps = std::min(reference.outcomes.size(), build.outcomes.size());
  for (std::size_t step = 0; step < steps; ++step) {
    auto rows =
        difference(step, reference.outcomes[step].result, build.outcomes[step].result, false);
    if (rows) return rows;
  }
  if (!reference.graph || !build.graph) return {};
  return difference(steps - 1, as_rows(*reference.graph), as_rows(*build.graph), true);
}

}  // namespace dinkel::oracles
