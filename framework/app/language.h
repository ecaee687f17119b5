#pragma once

#include <functional>
#include <string>
#include <vector>

#include "execution/player.h"

namespace dinkel::app {

using Play = std::function<execution::Verdict(const cypher::Script&)>;

// A report omits `CYPHER 25` if that is the default on its author's server. This gives the
// dialect's opt-in option to each query that the engine compiles only with it, and returns a line
// for the user about each.
std::vector<std::string> opt_in_where_needed(cypher::Script& script, const cypher::Dialect& dialect,
                                             const Play& play);

}  // namespace dinkel::app
