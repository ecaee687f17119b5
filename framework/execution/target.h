#pragma once

#include <functional>
#include <memory>
#include <string>

#include "config/config.h"
#include "cypher/case_source.h"
#include "engine/driver.h"
#include "execution/player.h"

namespace dinkel::execution {

// What is tested, and with what. Oracles and cases depend on the version that the engine reports.
struct Target {
  Config config;
  const engine::Driver* driver = nullptr;
  engine::EngineSpec spec;
  std::function<Oracles(const Config&, const engine::Driver&, const std::string& version)>
      make_oracles;
  std::function<std::unique_ptr<cypher::CaseSource>(const Config&, const cypher::Dialect&)>
      make_source;
  // How the second verdict's rows or graph differ from the first's, where Cypher determines them.
  std::function<std::optional<findings::Failure>(const cypher::Script&, const cypher::Dialect&,
                                                 const Verdict&, const Verdict&)>
      compare_answers;

  cypher::Dialect dialect(const std::string& version) const {
    using enum cypher::Control;
    cypher::Dialect dialect = config.dialect.applied_to(driver->dialect(version));
    // An attached server is not ours to save or restart.
    if (!spec.url.empty())
      dialect.history.steps =
          dialect.history.steps - cypher::EnumSet{kCheckpoint, kReopen, kKill, kReplica};
    return dialect;
  }
};

}  // namespace dinkel::execution
