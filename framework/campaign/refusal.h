#pragma once

#include <optional>
#include <stop_token>

#include "campaign/bench.h"

namespace dinkel::campaign {

// Analysis can seldom vouch for all of a long statement, so a groundless error in one looks
// ordinary. This cuts the script down, keeping its doubtful error, until the error oracle calls it
// a bug.
std::optional<findings::Finding> unfounded_refusal(const cypher::Script& script,
                                                   const Verdict& verdict, Bench& bench,
                                                   Clock::duration budget,
                                                   const std::stop_token& stop);

}  // namespace dinkel::campaign
