#pragma once

#include <functional>
#include <stop_token>

#include "execution/executor.h"
#include "triage/classify.h"
#include "triage/reproduce.h"

namespace dinkel::triage {

// A failure, or a difference between two builds, on its way to a finding.
struct Suspect {
  findings::Finding finding;
  Relation relation = Relation::kUndecided;
  bool wild = false;
};

// How far a suspect is followed.
struct Effort {
  bool reduce = true;
  execution::Clock::duration budget = std::chrono::minutes(2);  // of its reductions
  std::stop_token stop;
  // All that the engine ran up to the failure, in case the script does not show it alone.
  cypher::Script history;
  // Whether it is listed already, which ends the work.
  std::function<bool(const Suspect&)> is_listed = [](const Suspect&) { return false; };
};

// Reduces scripts within one suspect's budget.
class Shrinker {
 public:
  Shrinker(const Effort& effort, const findings::Failure& failure, const cypher::Dialect& dialect);

  enum class Step { kReject, kAccept, kStop };
  // Offers ever smaller scripts until none is accepted. False if time ran out first.
  bool shrink(const cypher::Script& steps, const HitRate& rate,
              const std::function<Step(const cypher::Script&)>& probe) const;

 private:
  const Effort& effort_;
  const cypher::Dialect& dialect_;
  execution::Clock::time_point until_;
};

}  // namespace dinkel::triage
