#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cypher/statement.h"
#include "engine/engine.h"
#include "findings/failure.h"

namespace dinkel::campaign {

// One step that has just run. Its status is never kKilled, and kUnresponsive only once confirmed.
struct Observation {
  std::span<const cypher::Statement* const> earlier;  // those that built the present graph
  const cypher::Statement& statement;
  const engine::Outcome& outcome;
  bool wild = false;
};

struct Judgement {
  bool checked = false;  // false: the oracle abstained
  std::optional<findings::Failure> failure;
  std::string rule;  // the error rule that matched
};

// Says whether an engine misbehaved. It has no state, so workers share it.
class Oracle {
 public:
  virtual ~Oracle() = default;

  virtual std::string name() const = 0;

  // Called after each step. It may read from the engine, but leaves the graph as it is.
  virtual Judgement judge_step(const Observation&, engine::Engine&) const { return {}; }

  // Called after a script that ran without an error, with one outcome for each step. It may reset
  // the engine and run anything.
  virtual Judgement judge_script(const cypher::Script&, std::span<const engine::Outcome>,
                                 engine::Engine&, engine::Duration /*deadline*/) const {
    return {};
  }
};

using Oracles = std::vector<std::shared_ptr<const Oracle>>;

}  // namespace dinkel::campaign
