#include "triage/refusal.h"

#include "findings/signature.h"

namespace dinkel::triage {

std::optional<findings::Finding> unfounded_refusal(const cypher::Script& script,
                                                   const execution::Verdict& verdict,
                                                   execution::Executor& build,
                                                   const Effort& effort) {
  using Step = Shrinker::Step;
  const std::string complaint = findings::mask(verdict.outcome.message);
  execution::PlayOptions options = build.fuzz_deadlines();
  options.checks.check = "error";
  std::optional<findings::Finding> found;
  const auto probe = [&](const cypher::Script& candidate) {
    execution::Verdict seen = build.run(candidate, options);
    if (seen.rule != verdict.rule || findings::mask(seen.outcome.message) != complaint)
      return Step::kReject;
    if (!seen.failure) return seen.unexplained ? Step::kAccept : Step::kReject;
    found = build.finding_of(candidate, *std::move(seen.failure));
    return Step::kStop;
  };
  Shrinker(effort, {}, build.dialect()).shrink(script, kSteady, probe);
  return found;
}

}  // namespace dinkel::triage
