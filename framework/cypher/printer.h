#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cypher/statement.h"

namespace dinkel::cypher {

// One line, with options and parameters, and no `;`. Parsing it gives the same tree.
std::string print(const Statement& statement);

// Without options and parameters, which each driver passes in its engine's own way.
std::string print_body(const Statement& statement);

// What engines are sent and findings store: the author's own text where the statement was read
// from a script and not edited since, and else the printed one.
std::string written_body(const Statement& statement);
std::string written(const Statement& statement);
std::vector<std::string> written(const Script& script);

std::vector<std::string> print(const Script& script);
std::string print(const Query& query);
std::string print(const Clause& clause);
std::string print(const Expr& expr);

// A Cypher literal; nodes, relationships and paths in the notation of patterns.
std::string print_value(const Value& value);

// A variable, label or key, in backticks when it needs them.
std::string print_name(std::string_view name);

}  // namespace dinkel::cypher
