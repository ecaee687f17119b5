#pragma once

#include <string>
#include <vector>

#include "campaign/config.h"
#include "campaign/oracle.h"
#include "engine/driver.h"

namespace dinkel::oracles {

std::vector<std::string> oracle_names();

// The oracles that the configuration selects, with its error rules and changes to the dialect, for
// one version of an engine. Throws InputError for an unknown name.
campaign::Oracles make_oracles(const campaign::Config& config, const engine::Driver& driver,
                               const std::string& version);

}  // namespace dinkel::oracles
