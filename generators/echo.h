#pragma once

#include <optional>

#include "cypher/statement.h"
#include "generators/random.h"
#include "model/state.h"

namespace dinkel::generators {

// A statement computes much that it never shows: conditions, sort keys, operands, branches that are
// not taken. Its echo only reads. It repeats the first clauses, and returns such values for each of
// their rows. None if there are no values whose results are determined.
std::optional<cypher::Statement> echo_of(const cypher::Statement& statement,
                                         const model::State& before, Random& random);

}  // namespace dinkel::generators
