#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "execution/oracle.h"

namespace dinkel::execution {

using Clock = std::chrono::steady_clock;

// When all work has to end. A step that it cuts short says nothing of the engine.
struct Curfew {
  std::stop_token stop;
  Clock::time_point end = Clock::time_point::max();

  // Throws Interrupted if it has come, or comes within `needed`.
  void check(Clock::duration needed = {}) const;
};
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted, or out of time"; }
};

struct PlayOptions {
  engine::Duration deadline{10'000};  // for each step
  // A script that leaves the engine unresponsive runs again with this deadline, and is a hang only
  // if that happens again. No longer than `deadline`: a hang at once. None: a time-out.
  std::optional<engine::Duration> hang_deadline;
  bool wild = false;
  CheckSelection checks;
  bool keep_graph = false;    // see Verdict::graph
  bool shares_graph = false;  // see Executor::run()
  Curfew curfew;
};

// A step whose result nothing has checked.
struct Unjudged {
  std::size_t step = 0;
  std::string reason;
};

struct Verdict {
  // From best to worst. A script's is that of its worst step.
  enum class Result { kOk, kInvalid, kTimeout, kFailure };
  Result result = Result::kOk;
  std::optional<findings::Failure> failure;  // with kFailure

  // Unless kOk: the first step with that result, the error rule that it hit, and the raw answer.
  std::size_t step = 0;
  std::string rule;
  engine::Outcome outcome;
  bool unexplained = false;  // see Judgement

  bool graph_lost = false;            // the engine's process ended on the way
  bool shares_graph = false;          // it began on the graph of the script before
  bool graph_stands = false;          // the engine holds what the steps that ran have left
  std::map<std::string, int> checks;  // by oracle
  std::map<std::string, int> abstentions;
  bool results_judged = false;
  bool determined = false;                   // rows and graph were compared with the right answer
  std::vector<engine::Outcome> outcomes;     // of each step that ran
  std::map<std::size_t, std::string> rules;  // by step: the error rule that it hit
  std::optional<cypher::Graph> graph;        // if it was asked for, and a write needs comparing
  std::vector<cypher::Script> leads;         // see ScriptRun
  // While the graph of the script before this one was removed.
  std::optional<engine::Outcome> earlier_crash;
  std::vector<Unjudged> unjudged;

  bool shows(const findings::Failure& expected) const {
    return failure && findings::same_failure(*failure, expected);
  }
  // By the interpreter, whatever it knows of the other steps.
  bool is_right_at(std::size_t at) const {
    return !(failure && step == at) && std::ranges::count(unjudged, at, &Unjudged::step) == 0;
  }
};

// The one check that shows a wrong result. For any other failure, its own oracle.
CheckSelection focus_on(const findings::Failure& failure);

// What the answer to a step depends on. A step that failed or only read has left nothing behind.
cypher::Script steps_behind(const cypher::Script& script, const Verdict& verdict, std::size_t last);

// "ok", "invalid", "timeout", or the failure's kind.
std::string_view name_of(const Verdict& verdict);

// Resets the engine and runs the script up to its first failure, going on after ordinary errors.
// It starts again if someone else kills the engine, and throws RunError if that keeps happening.
// With `done`, the engine has just run that many of the steps, and is not reset.
Verdict play(const cypher::Script& script, engine::Engine& engine, const Oracles& oracles,
             const PlayOptions& options = {}, std::vector<engine::Outcome> done = {});

}  // namespace dinkel::execution
