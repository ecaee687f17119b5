#pragma once

#include <optional>

#include "cypher/statement.h"
#include "generators/draft.h"

namespace dinkel::generators {

// Whether the script ends in a query, and the dialect has all that it uses.
bool can_be_mutated(const Script& script, const Dialect& dialect);

// The script after a generated set-up, with a few expressions or clauses of its last query drawn
// anew. None if no attempt is well formed.
std::optional<Case> mutate(const Script& parent, Draft& draft);

}  // namespace dinkel::generators
