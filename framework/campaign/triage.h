#pragma once

#include <vector>

#include "campaign/investigator.h"

namespace dinkel::campaign {

// What became of one script that somebody brought.
struct Triage {
  Verdict verdict;                           // of the script as given
  std::optional<findings::Finding> finding;  // reduced and confirmed, if it fails
  std::vector<findings::Finding> others;     // other bugs that were met on the way
  int engine_runs = 0;                       // for `finding`
};

// Reduces a script, trying it several times before giving up on a flaky failure.
Triage triage(const cypher::Script& script, Executor& executor, Clock::duration budget,
              const std::stop_token& stop);

}  // namespace dinkel::campaign
