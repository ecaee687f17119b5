#pragma once

#include "engine/driver.h"

namespace dinkel::engine::falkordb {

std::vector<Driver::Setting> settings();
std::string server_version(Engine& engine);

// Whether the engine builds an index or a constraint in the background after this statement.
bool starts_background_work(const cypher::Statement& statement);

// For redis-cli.
Driver::ShellScript shell_script(const cypher::Script& script,
                                 const std::vector<std::string>& settings = {});

}  // namespace dinkel::engine::falkordb
