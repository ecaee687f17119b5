#include "triage/costs.h"

#include <algorithm>

namespace dinkel::triage {

bool names_cost(const Config& config) { return std::ranges::count(config.oracles, "cost") > 0; }

bool measures_cost(const Config& config, bool is_hunt) {
  return names_cost(config) || (config.oracles.empty() && (config.baseline || is_hunt));
}

cost::Bench bench_for(execution::Executor& build, execution::Executor* reference) {
  const auto pulse = [&build, reference] {
    build.curfew().check();
    build.forget_graph();
    if (reference != nullptr) reference->forget_graph();
  };
  return {build.engine(), reference != nullptr ? &reference->engine() : nullptr, build.dialect(),
          build.verdict_deadlines().deadline, pulse};
}

findings::Finding finding_of(cost::Costly costly, const execution::Executor& build) {
  findings::Finding finding = build.finding_of(std::move(costly.steps), std::move(costly.failure));
  finding.replays = findings::Replays::kAlways;
  return finding;
}

execution::Verdict verdict_of(const cypher::Script& script, findings::Failure failure) {
  return {.result = execution::Verdict::Result::kFailure,
          .failure = std::move(failure),
          .step = script.size() - 1};
}

}  // namespace dinkel::triage
