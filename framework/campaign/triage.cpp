#include "campaign/triage.h"

#include <algorithm>

#include "campaign/likeness.h"

namespace dinkel::campaign {
namespace {

constexpr int kTriesForFirstFailure = 5;

findings::Finding investigate(Suspect suspect, Executor& executor,
                              const Investigator::Options& options) {
  Investigator investigator(executor, options);
  investigator.shrink(suspect);
  if (!options.stop.stop_requested()) executor.restart();
  investigator.confirm(suspect);
  suspect.finding.id = Likeness(suspect.finding).id();
  return std::move(suspect.finding);
}

}  // namespace

Triage triage(const cypher::Script& script, Executor& executor, Clock::duration budget,
              const std::stop_token& stop) {
  Investigator::Options options{.until = Clock::now() + budget, .stop = stop};
  const int runs_before = executor.runs();
  Triage result{.verdict = executor.run(script, executor.verdict_deadlines())};
  int tries = 1;
  for (; tries < kTriesForFirstFailure && result.verdict.result < Verdict::Result::kTimeout &&
         !stop.stop_requested() && Clock::now() < options.until;
       ++tries) {
    result.verdict = executor.run(script, executor.verdict_deadlines());
  }
  std::vector<findings::Finding> met;
  if (result.verdict.failure) {
    options.on_other = [&](findings::Finding other) { met.push_back(std::move(other)); };
    result.finding = investigate({.finding = executor.finding_of(script, *result.verdict.failure),
                                  .original = script,
                                  .unsteady = tries > 1},
                                 executor, options);
  }
  result.engine_runs = executor.runs() - runs_before;

  for (const findings::Finding& seen : met) {
    findings::Finding other = investigate(Suspect::met_on_the_way(seen, false), executor, options);
    const auto same = [likeness = Likeness(other)](const findings::Finding& earlier) {
      return Likeness(earlier).same_bug(likeness);
    };
    if (same(*result.finding) || std::ranges::any_of(result.others, same)) continue;
    result.others.push_back(std::move(other));
  }
  return result;
}

}  // namespace dinkel::campaign
