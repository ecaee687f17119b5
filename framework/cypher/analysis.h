#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cypher/dialect.h"
#include "cypher/statement.h"

namespace dinkel::cypher {

// kWell and kIll are promises, so whatever is in doubt is kUnknown.
enum class Formed { kWell, kUnknown, kIll };

struct Analysis {
  Formed syntax = Formed::kWell;  // the dialect has these constructs, in this order and place
  Formed scope = Formed::kWell;   // names are declared, once, and aggregates are where they belong
  Formed types = Formed::kWell;   // kWell: no operand can have a wrong type, also at run time
  std::string reason;             // the first cause of the worst answer

  Formed overall() const;  // the worst of the three
};

// One answer for each step. Earlier steps count: they declare tables and store typed properties.
std::vector<Analysis> analyse(const Script& script, const Dialect& dialect);

// The names of the columns that a query returns, with `*` expanded in order of declaration.
std::vector<std::string> result_columns(const Query& query);

}  // namespace dinkel::cypher
