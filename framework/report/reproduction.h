#pragma once

// What a reader needs to see a finding with the engine's own client.

#include <string>
#include <vector>

#include "engine/driver.h"
#include "findings/finding.h"

namespace dinkel::report {

// Those that the file names, and those whose symptom its message has.
std::vector<engine::Driver::Setting> settings_needed(const findings::Finding& finding,
                                                     const engine::Driver& driver);
std::vector<std::string> names_of(const std::vector<engine::Driver::Setting>& settings);

// The steps, with what they were compared with, and with queries that show a wrong graph.
engine::Driver::ShellScript script_to_paste(const findings::Finding& finding,
                                            const engine::Driver& driver);

}  // namespace dinkel::report
