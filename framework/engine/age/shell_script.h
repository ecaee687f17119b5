#pragma once

#include "engine/driver.h"

namespace dinkel::engine::age {

// For psql.
Driver::ShellScript shell_script(const cypher::Script& script);

}  // namespace dinkel::engine::age
