#pragma once

#include <string>

#include "cypher/dialect.h"

namespace dinkel::engine::neo4j {

cypher::Dialect dialect_of(const std::string& version);

}  // namespace dinkel::engine::neo4j
