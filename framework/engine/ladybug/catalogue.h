#pragma once

#include <string>

#include "cypher/dialect.h"

namespace dinkel::engine::ladybug {

// Adds what only sweeps use: the engine's other functions, and its own operators and statements.
void add_catalogue(cypher::Dialect& dialect, const std::string& version);

}  // namespace dinkel::engine::ladybug
