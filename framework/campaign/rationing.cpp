#include "campaign/rationing.h"

#include <algorithm>

#include "findings/key.h"

namespace dinkel::campaign {
namespace {

constexpr int kTimePerDuplicates = 3;
constexpr int kFrequent = 2;

// A reduction often turns a wrong graph into a wrong row.
std::string look_of(const findings::Failure& failure) {
  return failure.mismatch ? "" : findings::group_of(failure);
}

}  // namespace

bool Rationing::skips(const findings::Finding& failure) const {
  const auto alike = duplicates_.find(look_of(failure.failure));
  if (alike == duplicates_.end() || spent_ * kTimePerDuplicates < execution::Clock::now() - start_)
    return false;
  const cypher::Constructs constructs = cypher::constructs_of(failure.steps);
  return std::ranges::any_of(alike->second, [&](const auto& bug) {
    return bug.second >= kFrequent && std::ranges::includes(constructs, bug.first);
  });
}

void Rationing::count_duplicate(const findings::Finding& reduced,
                                execution::Clock::duration spent) {
  spent_ += spent;
  ++duplicates_[look_of(reduced.failure)]
               [cypher::without_scaffolding(cypher::constructs_of(reduced.steps))];
}

}  // namespace dinkel::campaign
