#pragma once

#include "engine/engine.h"

namespace dinkel::engine {

inline constexpr const char* kAllNodes = "MATCH (n) RETURN n";
inline constexpr const char* kAllRelationships = "MATCH ()-[r]->() RETURN r";

// Engine::dump() by those two queries, ordered by id. Throws RunError if either fails.
cypher::Graph dump_by_matching(Engine& engine, Duration deadline);

}  // namespace dinkel::engine
