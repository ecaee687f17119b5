#include "engine/neo4j/dialect.h"

namespace dinkel::engine::neo4j {

cypher::Dialect dialect_of(const std::string& /*version*/) { return cypher::open_cypher_dialect(); }

}  // namespace dinkel::engine::neo4j
