#pragma once

#include <optional>

#include "triage/suspect.h"

namespace dinkel::triage {

// Analysis can seldom vouch for all of a long statement, so a groundless error in one looks
// ordinary. This cuts the script down, keeping its unexplained error, until the error oracle calls
// it a bug.
std::optional<findings::Finding> unfounded_refusal(const cypher::Script& script,
                                                   const execution::Verdict& verdict,
                                                   execution::Executor& build,
                                                   const Effort& effort);

}  // namespace dinkel::triage
