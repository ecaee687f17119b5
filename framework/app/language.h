#pragma once

#include <vector>

#include "execution/executor.h"

namespace dinkel::app {

// A report omits `CYPHER 25` if that is the default on its author's server. This gives the
// dialect's opt-in option to each query that the engine compiles only with it, and returns their
// places.
std::vector<std::size_t> opt_in_where_needed(cypher::Script& script, execution::Executor& executor);

}  // namespace dinkel::app
