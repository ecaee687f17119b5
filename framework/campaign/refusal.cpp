#include "campaign/refusal.h"

#include "findings/signature.h"
#include "reduce/reducer.h"

namespace dinkel::campaign {

std::optional<findings::Finding> unfounded_refusal(const cypher::Script& script,
                                                   const Verdict& verdict, Executor& executor,
                                                   Clock::duration budget,
                                                   const std::stop_token& stop) {
  const std::string complaint = findings::mask(verdict.outcome.message);
  PlayOptions options = executor.fuzz_deadlines();
  options.checks.check = "error";
  std::optional<findings::Finding> found;
  std::stop_source done;
  const std::stop_callback forward(stop, [&] { done.request_stop(); });
  const auto probe = [&](const cypher::Script& candidate) {
    Verdict seen = executor.run(candidate, options);
    if (seen.rule != verdict.rule || findings::mask(seen.outcome.message) != complaint)
      return false;
    if (!seen.failure) return seen.unexplained;
    found = executor.finding_of(candidate, *std::move(seen.failure));
    done.request_stop();
    return true;
  };
  reduce::reduce(
      script, executor.dialect(), probe,
      {.budget = std::chrono::ceil<std::chrono::milliseconds>(budget), .stop = done.get_token()});
  return found;
}

}  // namespace dinkel::campaign
