#pragma once

#include <cstdint>
#include <vector>

#include "campaign/summary.h"
#include "cypher/statement.h"
#include "execution/player.h"

namespace dinkel::campaign {

// A generated case with all that can be worked out before it runs, so that no engine waits for it.
struct PreparedCase {
  PreparedCase(std::uint64_t number, cypher::Case generated);

  // Its counts, but for liveness.
  Tally tally(const execution::Verdict& verdict) const;

  std::uint64_t number;
  cypher::Case generated;
  cypher::Script steps;
  std::vector<cypher::FeatureSet> features;  // of each step
  Tally sizes;
};

}  // namespace dinkel::campaign
