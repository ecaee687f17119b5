#pragma once

#include <chrono>
#include <functional>
#include <stop_token>

#include "cypher/dialect.h"
#include "cypher/statement.h"

namespace dinkel::reduce {

// One engine run: whether the script, on an empty graph, still fails in the same way.
using Probe = std::function<bool(const cypher::Script&)>;

struct Options {
  std::chrono::milliseconds budget = std::chrono::minutes(5);
  int attempts = 1;  // a flaky failure counts if one of this many runs shows it
  std::stop_token stop;
  std::function<void(const cypher::Script&)> on_progress;  // called with each better script
};

struct Reduction {
  cypher::Script script;
  int engine_runs = 0;
  bool finished = true;  // false: the budget or a stop request came before the fixed point
};

// The smallest script found that the probe accepts. `script` is taken to fail.
Reduction reduce(cypher::Script script, const cypher::Dialect& dialect, const Probe& probe,
                 const Options& options = {});

}  // namespace dinkel::reduce
