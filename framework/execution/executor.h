#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "execution/player.h"
#include "execution/target.h"
#include "findings/finding.h"

namespace dinkel::execution {

// One running engine with its oracles, and what it has run since its start. For one thread.
class Executor {
 public:
  explicit Executor(Target target);  // starts the engine

  const Target& target() const { return target_; }
  std::string engine_name() const { return target_.driver->name(); }
  const std::string& version() const { return version_; }
  const std::string& build_id() const { return build_id_; }
  const cypher::Dialect& dialect() const { return dialect_; }
  engine::Engine& engine() { return *engine_; }    // to measure it
  void forget_graph() { last_.outcomes.clear(); }  // after that

  // Deadlines for a generated case, and longer ones for a script that has to get a verdict.
  PlayOptions fuzz_deadlines() const;
  PlayOptions verdict_deadlines() const;
  // Those under which a script is expected to show this failure.
  PlayOptions options_for(const findings::Failure& failure) const;

  // One that shares its graph goes on from the last script's, if it begins with all its writes.
  // That saves most of a short script's time, but hides a bug of the first read after a write.
  Verdict run(cypher::Script script, const PlayOptions& options);
  // Judged by the reference interpreter alone, as if the dialect had these semantics.
  Verdict run_under(const cypher::Semantics& semantics, const cypher::Script& script);
  // From then on, running and restarting throw Interrupted.
  void set_curfew(Curfew curfew) { curfew_ = std::move(curfew); }
  const Curfew& curfew() const { return curfew_; }
  int runs() const { return runs_; }

  // A new process on a new store, each time with another heap. Does nothing if nothing has run.
  void restart();
  void restart_if_quick();
  bool restart_is_slow() const;

  // The latest scripts of the process that gave the last verdict, with Reset between them.
  cypher::Script history() const;

  // The first script since the last call whose graph the engine died of removing, with that Reset.
  std::optional<findings::Finding> take_reset_crash() { return std::exchange(reset_crash_, {}); }

  // A finding that says which engine and which signer saw the failure.
  findings::Finding finding_of(cypher::Script steps, findings::Failure failure) const;

 private:
  Oracles all_oracles(const cypher::Dialect& dialect) const;
  Verdict run_with(const Oracles& oracles, cypher::Script script, PlayOptions options);
  std::vector<engine::Outcome> writes_done_of(const cypher::Script& script) const;
  void keep_reset_crash(const engine::Outcome& crash);
  void remember_last_script();

  Target target_;
  std::unique_ptr<engine::Engine> engine_;
  std::string version_;
  std::string build_id_;
  std::string server_;
  std::string commit_;
  cypher::Dialect dialect_;
  Oracles oracles_;
  Oracles all_oracles_;  // a stored wrong result needs its own, selected or not
  std::map<std::vector<cypher::Switch>, Oracles> oracles_by_switches_;
  engine::Duration deadline_{};
  Curfew curfew_;

  std::deque<cypher::Script> history_;  // before the last script
  cypher::Script last_script_;
  Verdict last_;
  std::optional<findings::Finding> reset_crash_;
  bool fresh_ = true;
  int runs_ = 0;
  std::size_t restarts_ = 0;
};

}  // namespace dinkel::execution
