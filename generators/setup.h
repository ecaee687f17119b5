#pragma once

#include "cypher/statement.h"
#include "generators/draft.h"

namespace dinkel::generators {

// The steps before the statements under test: tables where the dialect needs them, usually a small
// graph, and sometimes indexes and a constraint. They all enter the draft's schema.
Script generate_setup(Draft& draft);

}  // namespace dinkel::generators
