#pragma once

#include <vector>

#include "engine/error_rule.h"

namespace dinkel::engine::ladybug {

std::vector<ErrorRule> error_rules();

}  // namespace dinkel::engine::ladybug
