#pragma once

#include "cypher/statement.h"

namespace dinkel::engine {

// False only if a reset after the statement would have nothing to undo.
bool may_change_graph(const cypher::Statement& statement);

}  // namespace dinkel::engine
