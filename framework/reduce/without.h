#pragma once

#include <optional>
#include <string>

#include "cypher/dialect.h"
#include "cypher/statement.h"

namespace dinkel::reduce {

// The script with every use of one construct (cypher/constructs.h) cut out, and the rest mended.
// None if that leaves nothing, or cannot be done.
std::optional<cypher::Script> without(cypher::Script script, const std::string& construct,
                                      const cypher::Dialect& dialect);

}  // namespace dinkel::reduce
