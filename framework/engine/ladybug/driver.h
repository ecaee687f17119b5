#pragma once

#include "engine/driver.h"

namespace dinkel::engine::ladybug {

const Driver& driver();

}  // namespace dinkel::engine::ladybug
