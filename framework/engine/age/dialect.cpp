#include "engine/age/dialect.h"

namespace dinkel::engine::age {

cypher::Dialect dialect_of(const std::string& /*version*/) { return cypher::open_cypher_dialect(); }

}  // namespace dinkel::engine::age
