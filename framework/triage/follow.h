#pragma once

#include <functional>
#include <vector>

#include "triage/builds.h"

namespace dinkel::triage {

// How far a suspect is followed.
struct Effort {
  bool reduce = true;
  // Of its reductions, counted from `since`. Once that is used up, each still gets a tenth.
  execution::Clock::duration budget = std::chrono::minutes(2);
  execution::Clock::time_point since = execution::Clock::now();
  // All that the engine ran up to the failure, in case the script does not show it alone.
  cypher::Script history;
  // Asked once it is reduced. A bug that is listed needs no confirming.
  std::function<bool(const Suspect&)> is_listed = [](const Suspect&) { return false; };
  // Whether the deviations of known bugs give its very answer.
  std::function<bool(const Suspect&)> is_predicted = [](const Suspect&) { return false; };
  std::function<void(std::string_view)> on_stage = [](std::string_view) {};
};

struct Followed {
  Suspect suspect;                     // neither kBothFail nor kDoubt, unless it was cut short
  std::vector<cypher::Script> others;  // that failed in other ways, one for each
  bool repeated = false;               // its failure showed again, and the reference's did not
  bool cut_short = false;              // by execution::Interrupted; the suspect is the best so far
};

// Reduces the suspect for as long as it stays what it is, and confirms it on new engines.
Followed follow(const Suspect& suspect, Builds& builds, const Effort& effort);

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
