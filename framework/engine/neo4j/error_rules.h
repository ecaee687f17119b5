#pragma once

#include <vector>

#include "engine/error_rule.h"

namespace dinkel::engine::neo4j {

std::vector<ErrorRule> known_errors();

}  // namespace dinkel::engine::neo4j
