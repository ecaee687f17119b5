#pragma once

#include <string>

#include "cypher/statement.h"

namespace dinkel::reduce {

// A key that is equal for scripts that differ only in names and literal values.
std::string shape_of(const cypher::Script& script);

}  // namespace dinkel::reduce
