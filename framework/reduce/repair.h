#pragma once

#include <map>
#include <set>
#include <string>

#include "cypher/analysis.h"

namespace dinkel::reduce {

// What a statement's variables were before a cut.
struct Variables {
  std::map<std::string, cypher::Type> types;
  std::set<std::string> free;  // undeclared already, which may be the very cause of the failure
};

// The notes on one step of a script.
cypher::Notes notes_on(const cypher::Statement& statement, const cypher::Script& script,
                       std::size_t index, const cypher::Dialect& dialect);

Variables variables_of(const cypher::Script& script, std::size_t index,
                       const cypher::Dialect& dialect);

// Removes what a cut left empty or unused. False if nothing is left of the statement.
bool tidy(cypher::Statement& statement);

// Mends the step after a cut, as far as it can. False if nothing is left of it.
bool repair(cypher::Script& script, std::size_t index, const cypher::Dialect& dialect,
            const Variables& before);

}  // namespace dinkel::reduce
