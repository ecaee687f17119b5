#pragma once

#include "engine/driver.h"

namespace dinkel::engine::model {

// The reference interpreter, inside this process. It needs nothing installed.
const Driver& driver();

}  // namespace dinkel::engine::model
