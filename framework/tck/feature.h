#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tck/scenario.h"

namespace dinkel::tck {

// The scenarios of one `.feature` file, with ids that start with `name`. Throws InputError.
std::vector<Scenario> scenarios_in_feature(std::string_view bytes, const fs::path& file,
                                           const std::string& name);

}  // namespace dinkel::tck
