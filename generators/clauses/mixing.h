#pragma once

#include "cypher/ast.h"
#include "cypher/dialect.h"

namespace dinkel::generators {

// Whether a clause mixes the older and the newer syntax of labels or paths. A dialect that has both
// refuses that, also between the clauses and subqueries inside it.
bool mixes_syntax(const cypher::Clause& clause, const cypher::Dialect& dialect);

}  // namespace dinkel::generators
