#pragma once

#include "engine/driver.h"

namespace dinkel::engine::neo4j {

// For cypher-shell.
Driver::ShellScript shell_script(const cypher::Script& script);

}  // namespace dinkel::engine::neo4j
