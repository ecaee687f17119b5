#pragma once

#include <vector>

#include "engine/error_rule.h"

namespace dinkel::engine::falkordb {

std::vector<ErrorRule> error_rules();

}  // namespace dinkel::engine::falkordb
