#pragma once

#include "engine/driver.h"

namespace dinkel::engine::ladybug {

std::vector<Driver::Setting> settings();

// The statement for :begin, :commit, :rollback or :checkpoint. Empty for the other steps.
std::string statement_for(cypher::Control kind);

// A Python program, since the engine's shell has no parameters, and some bugs lie in the binding.
Driver::ShellScript shell_script(const cypher::Script& script,
                                 const std::vector<std::string>& settings = {});

}  // namespace dinkel::engine::ladybug
