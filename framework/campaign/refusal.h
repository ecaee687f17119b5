#pragma once

#include <optional>
#include <stop_token>

#include "execution/executor.h"

namespace dinkel::campaign {

using namespace execution;

// Analysis can seldom vouch for all of a long statement, so a groundless error in one looks
// ordinary. This cuts the script down, keeping its unexplained error, until the error oracle calls
// it a bug.
std::optional<findings::Finding> unfounded_refusal(const cypher::Script& script,
                                                   const Verdict& verdict, Executor& executor,
                                                   Clock::duration budget,
                                                   const std::stop_token& stop);

}  // namespace dinkel::campaign
