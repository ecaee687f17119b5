#pragma once

#include "cypher/dialect.h"

namespace dinkel::oracles {

// Whether the statement only reads, and calls no procedure but those that search an index.
bool is_search(const cypher::Statement& statement, const cypher::Dialect& dialect);

}  // namespace dinkel::oracles
