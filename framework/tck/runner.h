#pragma once

#include <string>
#include <vector>

#include "engine/driver.h"
#include "tck/scenario.h"

namespace dinkel::tck {

struct Miss {
  std::string id;
  std::string reason;
};

struct Tally {
  std::vector<std::string> passed;
  std::vector<Miss> failed;
  std::vector<Miss> unsupported;  // the engine's error rules say that it lacks something
};

// Runs each scenario on an empty graph. Throws RunError if the engine cannot be run.
Tally run_scenarios(const std::vector<Scenario>& scenarios, const engine::Driver& driver,
                    const engine::EngineSpec& spec);

}  // namespace dinkel::tck
