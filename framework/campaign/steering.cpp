#include "campaign/steering.h"

#include <algorithm>

#include "support/text.h"

namespace dinkel::campaign {
namespace {

// Other bugs may need the same constructs, so some such cases always run.
constexpr double kLeastShareAdmitted = 0.15;

// A bug that one in this many of its cases hits is avoided as far as possible.
constexpr double kCasesPerHit = 4;

// So that a first hit does not look like a certainty.
constexpr double kCasesAssumed = 20;

}  // namespace

bool Steering::admits(const cypher::Constructs& constructs, std::uint64_t seed) const {
  double share = 1;
  for (const auto& [id, bug] : bugs_) {
    if (!std::ranges::includes(constructs, bug.essentials)) continue;
    share = std::min(share, 1 - kCasesPerHit * bug.hits / (bug.cases + kCasesAssumed));
  }
  constexpr std::uint64_t kSteps = 997;
  const auto draw = static_cast<double>(stable_hash(std::to_string(seed)) % kSteps) / kSteps;
  return draw < std::max(share, kLeastShareAdmitted);
}

void Steering::count_case(const cypher::Constructs& constructs) {
  for (auto& [id, bug] : bugs_) {
    if (std::ranges::includes(constructs, bug.essentials)) ++bug.cases;
  }
}

void Steering::count_hit(const std::string& id, cypher::Constructs essentials) {
  if (essentials.empty()) return;
  Bug& bug = bugs_[id];
  bug.essentials = std::move(essentials);
  ++bug.hits;
}

}  // namespace dinkel::campaign
