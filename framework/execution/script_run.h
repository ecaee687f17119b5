#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cypher/statement.h"
#include "engine/effects.h"
#include "engine/engine.h"

namespace dinkel::execution {

// Which of the comparisons that cost further engine runs are made.
struct CheckSelection {
  enum Comparisons { kAll, kOne, kNone };
  Comparisons comparisons = kAll;
  std::string check;     // if given, only this one: see findings::Mismatch
  std::string found_by;  // the oracle that keeps the credit, which may have asked another

  std::string oracle() const { return check.substr(0, check.find('/')); }
};

// A script that has just run, and the engine on which oracles may look further into it.
class ScriptRun {
 public:
  ScriptRun(const cypher::Script& script, std::span<const engine::Outcome> outcomes,
            engine::Engine& engine, engine::Duration deadline, CheckSelection checks);

  const cypher::Script& script;
  const std::span<const engine::Outcome> outcomes;  // one for each step
  const engine::Duration deadline;
  CheckSelection checks;

  // The steps of a history that ran beside later ones, each with the step after which it ended.
  std::map<std::size_t, std::size_t> overlapping;

  // Scripts that were run for comparison and ended badly or differed. The bug may be theirs.
  std::vector<cypher::Script> leads;

  bool ran_without_error() const;
  bool is_intact() const { return intact_; }

  // A number that depends on the script alone, to choose by.
  std::uint64_t dice() const;

  // The graph that the script left. None if the engine cannot show it.
  const std::optional<cypher::Graph>& graph();

  engine::Engine& engine() const { return engine_; }  // for an oracle that asks another

  // The rows of a query that only reads, on that graph. None unless it succeeds.
  std::optional<cypher::Table> ask(const cypher::Statement& query);

  bool crashed_when_asked() const { return crashed_when_asked_; }
  const engine::Outcome& refusal() const { return refusal_; }  // of the last ask(); else kOk

  struct Answer {
    cypher::Table rows;                  // of the last step
    std::optional<cypher::Graph> graph;  // if that step writes
  };
  // Another script, from an empty graph. None unless every step succeeds.
  std::optional<Answer> run(const cypher::Script& other);

  // The same on another engine.
  static std::optional<Answer> run_on(engine::Engine& engine, const cypher::Script& script,
                                      engine::Duration deadline);

  // The graph before and after one step of the script, which runs again for that.
  std::optional<std::pair<cypher::Graph, cypher::Graph>> graphs_around(std::size_t step);

  // The graph on which a step ran, or with the number of steps the last one. If a later step
  // changes it, the script runs once more, as far as it is asked for, so ask in order.
  std::optional<cypher::Graph> graph_before(std::size_t step);

  // What a step gave in the run that those graphs come from. Null unless repeats().
  const engine::Outcome* outcome_of(std::size_t step);
  void rewind() { rerun_.reset(); }                             // to ask from the first step again
  bool repeats() const { return !rerun_ || !rerun_->strayed; }  // each step ends as it first did

 private:
  struct Rerun {
    std::size_t steps = 0;  // that have run
    engine::Outcome latest;
    bool strayed = false;
  };
  bool rerun_up_to(std::size_t steps);
  void start_afresh();
  void note_unreadable(cypher::Script steps);
  bool play_again(std::size_t steps);
  std::optional<cypher::Graph> dump(const cypher::Script& after);

  engine::Engine& engine_;
  bool crashed_when_asked_ = false;
  engine::Outcome refusal_;
  bool intact_ = true;  // the engine's graph is still the one that the script left
  std::optional<std::optional<cypher::Graph>> graph_;
  mutable std::optional<std::uint64_t> dice_;
  std::optional<Rerun> rerun_;
};

// Both give a crash if the engine dies of removing its graph. It is then running again.
engine::Outcome empty_graph(engine::Engine& engine);
engine::Outcome perform(engine::Engine& engine, const cypher::Statement& step,
                        engine::Duration deadline);

bool may_write(const cypher::Statement& statement);
using engine::may_change_graph;

}  // namespace dinkel::execution
