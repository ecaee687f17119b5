#include "engine/ladybug/dialect.h"

namespace dinkel::engine::ladybug {

cypher::Dialect dialect_of(const std::string& /*version*/) { return cypher::open_cypher_dialect(); }

}  // namespace dinkel::engine::ladybug
