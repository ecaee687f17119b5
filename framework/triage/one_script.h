#pragma once

#include <vector>

#include "triage/suspect.h"

namespace dinkel::triage {

// What became of one script that somebody brought.
struct ScriptTriage {
  execution::Verdict verdict;                // of the script as given
  std::optional<findings::Finding> finding;  // reduced and confirmed, if it fails
  std::vector<findings::Finding> others;     // other bugs that were met on the way
  int engine_runs = 0;                       // for `finding`
};

ScriptTriage triage_script(const cypher::Script& script, execution::Executor& build,
                           const Effort& effort);

}  // namespace dinkel::triage
