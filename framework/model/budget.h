#pragma once

#include <cstdint>

#include "cypher/statement.h"
#include "model/store.h"

namespace dinkel::model {

// Steps for one statement. They grow with the graph and with the rows that it writes, so that work
// which is linear in those always fits.
std::int64_t budget_for(const cypher::Statement& statement, const Store& graph);

}  // namespace dinkel::model
