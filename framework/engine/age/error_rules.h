#pragma once

#include <vector>

#include "engine/error_rule.h"

namespace dinkel::engine::age {

std::vector<ErrorRule> known_errors();

}  // namespace dinkel::engine::age
