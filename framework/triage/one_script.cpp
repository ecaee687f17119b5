#include "triage/one_script.h"

#include <set>

#include "findings/key.h"
#include "triage/investigate.h"

namespace dinkel::triage {

ScriptTriage triage_script(const cypher::Script& script, execution::Executor& build,
                           const Effort& effort) {
  const int runs_before = build.runs();
  const auto until = execution::Clock::now() + effort.budget;
  ScriptTriage result;
  const auto attempt = [&] {
    result.verdict = build.run(script, build.verdict_deadlines());
    const bool over = result.verdict.result >= execution::Verdict::Result::kTimeout ||
                      effort.stop.stop_requested() || execution::Clock::now() >= until;
    return over ? Showing::kShown : Showing::kClean;
  };
  repeat_until_shown(attempt, kSteady.trials());
  result.engine_runs = build.runs() - runs_before;
  if (!result.verdict.failure) return result;

  Effort rest = effort;
  const auto follow = [&](const findings::Finding& finding) {
    rest.budget = until - execution::Clock::now();
    Investigation done = investigate({finding}, build, rest);
    done.suspect.finding.id = findings::id_for(done.suspect.finding);
    return done;
  };
  const Investigation own = follow(build.finding_of(script, *result.verdict.failure));
  result.finding = own.suspect.finding;
  result.engine_runs = build.runs() - runs_before;
  std::set<std::string> ids{result.finding->id};
  for (const findings::Finding& met : own.others) {
    findings::Finding other = follow(met).suspect.finding;
    if (ids.insert(other.id).second) result.others.push_back(std::move(other));
  }
  return result;
}

}  // namespace dinkel::triage
