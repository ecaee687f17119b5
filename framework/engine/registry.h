#pragma once

#include <string_view>
#include <vector>

#include "engine/driver.h"

namespace dinkel::engine {

// Every driver; the first is the default.
const std::vector<const Driver*>& drivers();

// Throws InputError, with a suggestion, for an unknown name.
const Driver& driver_named(std::string_view name);

// From "name" or "name@version". Throws InputError.
EngineSpec parse_engine_spec(std::string_view text);

}  // namespace dinkel::engine
