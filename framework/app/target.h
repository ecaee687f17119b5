#pragma once

#include "execution/target.h"

namespace dinkel::app {

// The configured engine with Dinkel's own generator and oracles. Throws InputError.
execution::Target target_of(const Config& config);

}  // namespace dinkel::app
