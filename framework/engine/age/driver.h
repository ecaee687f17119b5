#pragma once

#include "engine/driver.h"

namespace dinkel::engine::age {

const Driver& driver();

}  // namespace dinkel::engine::age
