#pragma once

#include "engine/driver.h"

namespace dinkel::engine::falkordb {

// For redis-cli.
Driver::ShellScript shell_script(const cypher::Script& script);

}  // namespace dinkel::engine::falkordb
