#pragma once

#include <string>
#include <vector>

#include "cypher/statement.h"
#include "engine/falkordb/resp.h"

namespace dinkel::engine::falkordb {

// The Redis commands for one statement. Only the last one's reply counts: those before it create
// the indexes that a constraint needs, which may exist.
std::vector<Words> commands_for(const cypher::Statement& statement, const std::string& graph);

}  // namespace dinkel::engine::falkordb
