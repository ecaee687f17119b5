#include "bisect/engine_tester.h"

#include <algorithm>

#include "app/language.h"
#include "execution/kills.h"
#include "oracles/oracles.h"
#include "support/error.h"

namespace dinkel::bisect {
namespace {

// Generous: builds run beside the engine, and are seldom optimised.
execution::PlayOptions replay_options(const engine::Driver& driver, double timeout_scale) {
  const auto base = std::max(driver.statement_deadline(), execution::PlayOptions{}.deadline);
  const auto deadline = std::chrono::duration_cast<engine::Duration>(base * timeout_scale);
  return {.deadline = deadline, .hang_deadline = 2 * deadline};
}

}  // namespace

Tester::Tested EngineTester::visit(Node node, const std::vector<std::size_t>& bugs) {
  // Nothing can be done without the ends, and the user may have installed what was missing.
  const bool needed = std::ranges::any_of(bugs, [&](std::size_t bug) {
    return results_[bug].goal.newer == node || results_[bug].goal.bad() == node;
  });
  options_.progress("testing " + timeline_.label(node));
  const Timeline::Prepared prepared = timeline_.prepare(node, options_.retry || needed);
  const CachedBuild& build = prepared.build;

  std::vector<Evidence> evidence(bugs.size(),
                                 {Verdict::kUnbuildable, build.result.reason, build.log});
  const auto& stop = options_.judging.stop;
  if (build.result.status == BuildResult::Status::kBuilt && !stop.stop_requested()) {
    evidence = try_bugs(prepared.spec, bugs);
  }
  Tested seen{.built = build.fresh};
  for (std::size_t index = 0; index < bugs.size() && !stop.stop_requested(); ++index) {
    results_[bugs[index]].tests.push_back({.node = node, .evidence = evidence[index]});
    seen.verdicts.push_back(evidence[index].verdict);
  }
  return seen;
}

void EngineTester::fit_language(Bug& bug, const RunningBuild& subject,
                                const cypher::Dialect& dialect) const {
  // Once a script has failed, every build must get that same text.
  if (bug.failure() != nullptr) return;
  const app::Play play = [&](const cypher::Script& script) {
    return execution::play(script, subject.engine, subject.oracles, subject.replay);
  };
  for (const std::string& note : app::opt_in_where_needed(bug.input.script, dialect, play)) {
    options_.progress(note);
  }
}

std::vector<Evidence> EngineTester::try_bugs(const engine::EngineSpec& spec,
                                             const std::vector<std::size_t>& bugs) {
  std::unique_ptr<engine::Engine> engine;
  std::string version;
  try {
    engine = driver_.open(spec);
    version = engine->version();
  } catch (const std::runtime_error& error) {
    return {bugs.size(), {Verdict::kUnbuildable, std::string("does not start: ") + error.what()}};
  }

  const RunningBuild subject{*engine, oracles::make_oracles(options_.config, driver_, version),
                             options_.config.rules_for(driver_),
                             replay_options(driver_, spec.timeout_scale)};
  const cypher::Dialect dialect = options_.config.dialect.applied_to(driver_.dialect(version));
  std::vector<Evidence> evidence;
  for (const std::size_t bug : bugs) {
    try {
      if (!evidence.empty() && !driver_.restart_is_slow())
        execution::despite_kills([&] { engine->restart(); });
      fit_language(results_[bug].bug, subject, dialect);
      evidence.push_back(results_[bug].bug.judge(subject, options_.judging));
    } catch (const RunError& error) {
      evidence.push_back({Verdict::kDifferentFailure, error.what()});
    }
  }
  return evidence;
}

}  // namespace dinkel::bisect
