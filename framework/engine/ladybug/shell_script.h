#pragma once

#include "engine/driver.h"

namespace dinkel::engine::ladybug {

// For the lbug shell; or, since that has neither parameters nor a reset, a Python program.
Driver::ShellScript shell_script(const cypher::Script& script);

}  // namespace dinkel::engine::ladybug
