#include "triage/suspect.h"

#include <algorithm>

#include "reduce/reducer.h"

namespace dinkel::triage {
namespace {

// Each script that keeps a hang costs a deadline.
constexpr std::chrono::seconds kBudgetOfHang{30};

// A wrong "passes" only leaves a script longer, so fewer runs do than for a verdict.
constexpr int kAttemptsIfFlaky = 5;

}  // namespace

Shrinker::Shrinker(const Effort& effort, const findings::Failure& failure,
                   const cypher::Dialect& dialect)
    : effort_(effort),
      dialect_(dialect),
      until_(execution::Clock::now() +
             (failure.kind == findings::Kind::kHang
                  ? std::min<execution::Clock::duration>(effort.budget, kBudgetOfHang)
                  : effort.budget)) {}

bool Shrinker::shrink(const cypher::Script& steps, const HitRate& rate,
                      const std::function<Step(const cypher::Script&)>& probe) const {
  std::stop_source done;
  const std::stop_callback forward(effort_.stop, [&] { done.request_stop(); });
  const auto accepts = [&](const cypher::Script& candidate) {
    const Step step = probe(candidate);
    if (step == Step::kStop) done.request_stop();
    return step != Step::kReject;
  };
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(until_ - execution::Clock::now());
  return reduce::reduce(steps, dialect_, accepts,
                        {.budget = left,
                         .attempts = rate.flaky() ? kAttemptsIfFlaky : 1,
                         .stop = done.get_token()})
      .finished;
}

}  // namespace dinkel::triage
