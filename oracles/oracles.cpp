#include "oracles/oracles.h"

#include <algorithm>

#include "oracles/error_oracle.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::oracles {

std::vector<std::string> oracle_names() { return {"error"}; }

campaign::Oracles make_oracles(const campaign::Config& config, const engine::Driver& driver,
                               const std::string& version) {
  const std::vector<std::string> names = oracle_names();
  for (const std::string& name : config.oracles) {
    if (std::ranges::find(names, name) == names.end()) {
      throw InputError("unknown oracle '" + name + "'" + suggestion(name, names) +
                       "; the oracles are " + join(names, ", "));
    }
  }
  // It always runs: a crash is never an ordinary error.
  return {make_error_oracle(config.dialect.applied_to(driver.dialect(version)),
                            config.rules_for(driver))};
}

}  // namespace dinkel::oracles
