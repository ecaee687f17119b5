#pragma once

#include "engine/driver.h"

namespace dinkel::engine::age {

std::vector<Driver::Setting> settings();
std::string server_version(Engine& engine);

// For psql.
Driver::ShellScript shell_script(const cypher::Script& script,
                                 const std::vector<std::string>& settings = {});

// The SQL of one step, without semicolons.
struct Commands {
  std::vector<std::string> before;
  std::string main;  // empty: the step cannot be typed
  std::vector<std::string> after;
};
// `columns` is what a query's SELECT lists, and `order` what follows it.
Commands commands_for(const std::string& graph, const cypher::Statement& statement,
                      const std::vector<std::string>& settings, const std::string& columns = "*",
                      const std::string& order = "");

}  // namespace dinkel::engine::age
