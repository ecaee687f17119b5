#pragma once

#include <map>
#include <set>
#include <string>

#include "cypher/analysis.h"

namespace dinkel::cypher::edit {

// What a statement's variables were before a cut.
struct Variables {
  std::map<std::string, Type> types;
  std::set<std::string> free;  // undeclared already, which may be the very cause of the failure
};

// The notes on one step of a script.
cypher::Notes notes_on(const Statement& statement, const Script& script, std::size_t index,
                       const Dialect& dialect);

Variables variables_of(const Script& script, std::size_t index, const Dialect& dialect);

// Removes what a cut left empty or unused. False if nothing is left of the statement.
bool tidy(Statement& statement);

// Mends the step after a cut, as far as it can. False if nothing is left of it.
bool repair(Script& script, std::size_t index, const Dialect& dialect, const Variables& before);

}  // namespace dinkel::cypher::edit
