#include "campaign/triage.h"

#include "campaign/likeness.h"

namespace dinkel::campaign {
namespace {

constexpr int kTriesForFirstFailure = 5;

findings::Finding investigate(findings::Finding finding, Bench& bench, bool unsteady,
                              const Investigator::Options& options) {
  Suspect suspect{.finding = finding, .original = std::move(finding.steps), .unsteady = unsteady};
  Investigator investigator(bench, options);
  investigator.shrink(suspect);
  if (!options.stop.stop_requested()) bench.restart();
  investigator.confirm(suspect);
  suspect.finding.id = Likeness(suspect.finding).id();
  return std::move(suspect.finding);
}

}  // namespace

Triage triage(const cypher::Script& script, Bench& bench, Clock::duration budget,
              const std::stop_token& stop) {
  Investigator::Options options{.until = Clock::now() + budget, .stop = stop};
  const int runs_before = bench.runs();
  Triage result{.verdict = bench.run(script, bench.patient())};
  int tries = 1;
  for (; tries < kTriesForFirstFailure && result.verdict.result < Verdict::Result::kTimeout &&
         !stop.stop_requested() && Clock::now() < options.until;
       ++tries) {
    result.verdict = bench.run(script, bench.patient());
  }
  std::vector<findings::Finding> met;
  if (result.verdict.failure) {
    options.on_other = [&](findings::Finding other) {
      if (other.failure.kind != findings::Kind::kHang) met.push_back(std::move(other));
    };
    result.finding =
        investigate(bench.finding_of(script, *result.verdict.failure), bench, tries > 1, options);
  }
  result.engine_runs = bench.runs() - runs_before;

  options.on_other = nullptr;
  for (findings::Finding& other : met) {
    if (Likeness(*result.finding).fails_like(Likeness(other))) continue;
    result.others.push_back(investigate(std::move(other), bench, false, options));
  }
  return result;
}

}  // namespace dinkel::campaign
