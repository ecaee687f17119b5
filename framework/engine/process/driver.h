#pragma once

#include "engine/driver.h"

namespace dinkel::engine::process {

// Any program that speaks docs/process-protocol.md.
const Driver& driver();

}  // namespace dinkel::engine::process
