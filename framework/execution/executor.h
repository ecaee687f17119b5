#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <string>

#include "execution/player.h"
#include "execution/target.h"
#include "findings/finding.h"

namespace dinkel::execution {

using Clock = std::chrono::steady_clock;

// One running engine with its oracles, and what it has run since its start. For one thread.
class Executor {
 public:
  explicit Executor(const Target& target);  // starts the engine

  const std::string& engine_name() const { return engine_name_; }
  const std::string& version() const { return version_; }
  const std::string& build_id() const { return build_id_; }
  const cypher::Dialect& dialect() const { return dialect_; }

  // Deadlines for a generated case, and longer ones for a script that has to get a verdict.
  PlayOptions fuzz_deadlines() const;
  PlayOptions verdict_deadlines() const;
  // Those under which a script is expected to show this failure.
  PlayOptions options_for(const findings::Failure& failure) const;

  Verdict run(cypher::Script script, const PlayOptions& options);
  int runs() const { return runs_; }

  // Does nothing if nothing has run since the last start.
  void restart();
  bool restart_is_slow() const { return restart_is_slow_; }
  Clock::duration restart_time() const { return restart_time_; }

  // The latest scripts of the process that gave the last verdict, with Reset between them.
  cypher::Script history() const;

  // A finding that says which engine and which signer saw the failure.
  findings::Finding finding_of(cypher::Script steps, findings::Failure failure) const;

 private:
  void forget_what_ended_badly();

  std::unique_ptr<engine::Engine> engine_;
  std::string engine_name_;
  std::string version_;
  std::string build_id_;
  cypher::Dialect dialect_;
  Oracles oracles_;
  Oracles all_oracles_;  // a stored wrong result needs its own, selected or not
  engine::Duration deadline_{};
  bool restart_is_slow_;
  Clock::duration restart_time_{};

  std::deque<cypher::Script> history_;
  Verdict last_;
  bool fresh_ = true;
  int runs_ = 0;
};

}  // namespace dinkel::execution
