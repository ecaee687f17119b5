#pragma once

#include <optional>

#include "cypher/dialect.h"
#include "execution/player.h"

namespace dinkel::oracles {

// How two builds' answers to one script differ: in the rows of a step that both ran, or in the
// graph that both kept. Nothing if Cypher leaves that open.
std::optional<findings::Failure> compare_answers(const cypher::Script& script,
                                                 const cypher::Dialect& dialect,
                                                 const execution::Verdict& reference,
                                                 const execution::Verdict& build);

}  // namespace dinkel::oracles
