#pragma once

#include "engine/engine.h"

namespace dinkel::engine {

// Engine::dump() by two plain MATCH queries, ordered by id. Throws RunError if either fails.
cypher::Graph dump_by_matching(Engine& engine, Duration deadline);

}  // namespace dinkel::engine
