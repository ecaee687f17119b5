#pragma once

#include "engine/driver.h"

namespace dinkel::engine::neo4j {

std::vector<Driver::Setting> settings();

// The statement's text, with those of the settings that are a prefix of it.
std::string text_with(cypher::Statement statement, const std::vector<std::string>& settings);

bool creates_index(const cypher::Statement& statement);

// For cypher-shell.
Driver::ShellScript shell_script(const cypher::Script& script,
                                 const std::vector<std::string>& settings = {});

}  // namespace dinkel::engine::neo4j
